import Slugger from 'github-slugger';
import type { Document } from './document';
import { headingLevel } from './markdown';
import { memoize } from './memo';

const OWN_ID = /\b(?:id|name)=["']?([^\s"'>]+)|\{ ?#([^\s}]+)/g;
const HTML_HEADING = /<h[1-6]\b[^<>]*>(.{1,300}?)<\/h[1-6]>/g;

const shown = (title: string): string =>
  title
    .split('`')
    .map((part, at) => (at % 2 ? part : part.replace(/\]\([^()]*\)|<[^<>]*>|&\w+;/g, '')))
    .join('')
    .replace(/^#+|\s#+$/g, '')
    .trim();

/** All that a link's `#` can lead to: headings as GitHub names them, and ids that the author gave. */
export const anchorsIn = memoize(({ tree, text }: Document): string[] => {
  const titles = [...text.matchAll(HTML_HEADING)].map(([, title = '']) => title);
  tree.iterate({
    enter({ node, from, to }) {
      if (headingLevel(node)) titles.push(text.slice(from, to).split('\n', 1)[0] ?? '');
    },
  });
  const slugger = new Slugger();
  return [
    ...titles.map((title) => slugger.slug(shown(title))),
    ...[...text.matchAll(OWN_ID)].map(([, attribute, braced]) => attribute ?? braced ?? ''),
  ];
});
