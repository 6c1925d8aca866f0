/** The timeline's script in a webview. It posts ids, and never writes markup. */
export const TIMELINE_SCRIPT = `const editor = acquireVsCodeApi();
const all = (selector) => [...document.querySelectorAll(selector)];
const marks = all('a.mark').sort((a, b) => a.offsetLeft - b.offsetLeft);
let lastMark = marks[0];

function choose(target) {
  if (!target) return;
  for (const chosen of all('.chosen')) chosen.classList.remove('chosen');
  const mark = marks.find((one) => one.getAttribute('href') === '#' + target.id);
  for (const one of [target.closest('article'), mark]) one?.classList.add('chosen');
  lastMark = mark ?? lastMark;
  target.closest('details')?.setAttribute('open', '');
  target.closest('article')?.scrollIntoView({ block: 'nearest' });
  target.focus();
}

document.addEventListener('click', (event) => {
  const control = event.target.closest('a[href], button');
  if (!control) return;
  event.preventDefault();
  event.stopPropagation();
  const { open, fix } = control.dataset;
  if (open || fix) return editor.postMessage({ open, fix });
  const target = document.getElementById(control.getAttribute('href').slice(1));
  choose(target);
  if (target.dataset.break) editor.postMessage({ open: target.dataset.break });
}, true);

document.addEventListener('keydown', (event) => {
  const at = marks.indexOf(event.target);
  const moves = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: marks.length - 1 };
  const next = event.key === 'Escape' ? lastMark : at >= 0 && marks[moves[event.key]];
  if (!next || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  next.focus();
});

// Opening a mark's files splits the editor, and the cards flow anew.
window.addEventListener('resize', () => document.querySelector('article.chosen')?.scrollIntoView({ block: 'nearest' }));

window.addEventListener('message', ({ data }) =>
  choose(all('[data-break]').find((one) => one.dataset.break === data?.reveal)),
);
editor.postMessage({ ready: true });`;
