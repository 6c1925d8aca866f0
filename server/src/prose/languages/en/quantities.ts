import type { Vocabulary } from '../vocabulary';

export const units: Vocabulary['units'] = {
  '0.001 second': `
    ms
    millisecond
  `,
  second: `
    second
    sec
  `,
  '60 second': `
    minute
    mins
  `,
  '3600 second': `
    hour
    hr
    hrs
  `,
  '86400 second': 'day',
  '604800 second': 'week',
  '2592000 second': 'month',
  '31536000 second': 'year',
  byte: 'byte',
  '1024 byte': `
    kb
    kib
    kilobyte
  `,
  '1048576 byte': `
    mb
    mib
    megabyte
  `,
  '1073741824 byte': `
    gb
    gib
    gigabyte
  `,
  character: `
    character
    char
    column
    col
  `,
  line: `
    line
    loc
    lines of code
  `,
  space: 'space',
  percent: `
    percent
    per cent
  `,
  pixel: `
    px
    pixel
  `,
  time: `
    time
    attempt
    retry
    try
  `,
  level: 'level',
};

export const numbers: Vocabulary['numbers'] = {
  0: 'zero',
  1: 'one',
  2: `
    two
    twice
  `,
  3: `
    three
    thrice
  `,
  4: 'four',
  5: 'five',
  6: 'six',
  7: 'seven',
  8: 'eight',
  9: 'nine',
  10: 'ten',
  12: 'twelve',
  15: 'fifteen',
  20: 'twenty',
  30: 'thirty',
  40: 'forty',
  50: 'fifty',
  60: 'sixty',
  80: 'eighty',
  90: 'ninety',
  100: `
    hundred
    one hundred
  `,
};
