/** Mid tones, which show on a light and a dark background alike. */
const COLORS = [
  '#4c8fd6',
  '#e0913a',
  '#4aa96c',
  '#b279d2',
  '#d9646a',
  '#3fb0b5',
  '#c4ab3a',
  '#8a93a6',
  '#d883b4',
  '#8fae4b',
];

export const COLOR_COUNT = COLORS.length;

export const MAP_STYLE = `
h1 { font-size: 1.6em; margin-bottom: 0; }
h2 { font-size: 1.2em; margin: 1.6em 0 0; padding-bottom: 0.2em; border-bottom: 1px solid #8885; }
h3 { font-size: 1em; margin: 1.1em 0 0.3em; }
li a:hover { text-decoration: underline; }
h3 .note { margin-left: 0.4em; }
.row { display: grid; grid-template-columns: 9.5em 1fr 7em; gap: 0.7em; align-items: center; white-space: nowrap; margin: 3px 0; }
.bar { display: flex; height: 1.3em; background: #8882; }
.total { text-align: right; font-variant-numeric: tabular-nums; line-height: 1.1; }
.segment { box-sizing: border-box; min-width: 2px; border-right: 1px solid var(--vscode-editor-background, var(--paper)); }
.segment:hover { filter: brightness(1.2); }
.uncertain { background-image: repeating-linear-gradient(135deg, #fff9 0 3px, #0000 3px 7px); }
.segment, .swatch { forced-color-adjust: none; }
.swatch { display: inline-block; width: 0.75em; height: 0.75em; margin-right: 0.5em; }
details { margin-left: 10.2em; }
.waiting { margin: 0.2em 0; }
ul { list-style: none; margin: 0.2em 0; padding: 0; }
@media (max-width: 34rem) { details { margin-left: 0; } .row { grid-template-columns: 9em 1fr 6em; gap: 0.3em; } }
${COLORS.map((color, index) => `.c${index} { background-color: ${color}; }`).join('\n')}`;
