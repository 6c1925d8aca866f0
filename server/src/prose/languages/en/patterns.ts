import type { Vocabulary } from '../vocabulary';

export const patterns: Vocabulary['patterns'] = {
  pointsOn: /\b(?:following|follows|below|next)\b|\bthese\W*$/i,
  pointsBack: /\binstead\W*$|\b(?:above|previous|preceding)\b/i,
  opensCaveat: /^(?:otherwise|else|instead|only (?:if|when|for|in)|note|caveat|same)\b/i,
  namesItsPlace: /\b(?:th(?:is|ese) (?:section|file|document|list|rules|instructions)|here|everything)\b/i,
  citesItem: /\b(?:steps?|items?|rules?|points?) ?#?\d/i,
  doubtsExistence:
    /\b(?:if|when|unless|whether)\b[^,;]{1,120}\b(?:exists?|(?:is|are) (?:present|there|missing))\b/i,
  announcesExamples: /example/i,
  leadsToFile:
    /^(?: (?:function|method|type|class|struct|interface|enum|trait|constant|hook|component|helper))?(?: is| are)? \(?(?:(?:defined|declared|lives?) )?in $/,
  abbreviation: /^(?:e\.g|i\.e|vs|cf|etc|approx|incl|[Nn]o)$/,
  loudModal: /^(?:NEVER|ALWAYS|(?:MUST|SHALL|SHOULD)(?: NOT)?|DO NOT|DON['’]T)$/,
  omits: /^(?:skip|omit|leav|left|exclud|out|avoid)/i,
  titlesRecord:
    /\b(?:status|progress|results|coverage|change ?log|release notes|(?:recent|latest) changes)$/i,
  deniesLeave: /^you can(?:not|['’]t)$/i,
  needed: /^(?:required|needed|necessary)$/i,
  prohibited: /forbidden|prohibited|banned|disallowed|discouraged|off.limits/i,
  locked: /^(?:read.only|off.limits)$/i,
  strictly: /^strictly$/i,
  harms: /^(?:loses|breaks|destroys|corrupts|wipes|discards|overwrites|leaks|hangs|causes)$/i,
  finiteVerb: /^[a-z]+[^s]s$/,
  leadsToReplacement: /^(?:for|to|as)$/,
  leadsToMeans: /^(?:as|on|in|to|into|from|over)$/,
};
