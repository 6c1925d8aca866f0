/** Each state of a lane has its own texture and each cause its own shape, so that none rests on colour. */
export const TIMELINE_STYLE = `
body {
  --ground: var(--vscode-editor-background, var(--paper));
  --text: var(--vscode-foreground, var(--ink));
  --edge: var(--vscode-contrastBorder, #8885);
  --fill: #4c8fd6;
}
main { max-width: 80rem; }
h1 { font-size: 1.6em; }
.unseen { position: absolute; clip-path: inset(50%); }
section { position: relative; }
section + section { margin-top: 2em; border-top: 1px solid var(--edge); }
header { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 1em; margin: 0.5em 0; padding-right: 6em; }
h2 { margin: 0; font-size: 1.35em; font-weight: 600; }
p, ol, ul { margin: 0; padding: 0; list-style: none; }
a:not(.mark):hover { text-decoration: underline; }
code { padding: 0 0.2em; border-radius: 3px; background: #8882; color: inherit; font: 0.95em var(--vscode-editor-font-family, monospace); unicode-bidi: isolate; }

.frame { overflow-x: auto; }
.stretch { position: absolute; top: 0.3em; right: 0; }
.stretch:has(:checked) + .frame .picture { width: 600%; grid-template-columns: fit-content(30vw) minmax(0, 1fr); }
.stretch:has(:checked) + .frame .name { position: sticky; left: 0; z-index: 4; padding-right: 0.4em; background: var(--ground); }
.frame a { scroll-margin-left: 34vw; }
.picture { position: relative; display: grid; grid-template-columns: fit-content(34%) minmax(0, 1fr); column-gap: 1em; padding-right: 1.2em; white-space: nowrap; }
.name { display: flex; flex-direction: column; justify-content: center; overflow: hidden; text-align: right; }
.name a { overflow: hidden; direction: rtl; text-overflow: ellipsis; color: inherit; outline-offset: -2px; }
.name .note { margin-top: -0.3em; font-size: 0.85em; font-style: italic; }
.lane, .cuts, .subagents, .axis { position: relative; min-height: 1.65em; }
.picture:not(.crowded) .lane { min-height: 2em; }
.lane { display: grid; align-content: center; }
.track { position: absolute; inset: 0.3em 0; background: #8881; }
.track i { position: absolute; top: 0; bottom: 0; box-sizing: border-box; min-width: 1px; }
.track .logged { background: var(--fill); }
.track .inferred { border: 1px solid var(--fill); background: repeating-linear-gradient(135deg, var(--fill) 0 2px, #0000 2px 6px); }
.track .dropped { top: calc(50% - 1px); bottom: auto; border-top: 2px dotted var(--fill); }
.overlay { position: absolute; grid-column: 2 / 3; inset: 0 0 1.65em; z-index: 1; pointer-events: none; }
.overlay i { position: absolute; top: 0; bottom: 0; box-sizing: border-box; }
.overlay:has(~ .cuts) .band { top: 1.65em; }
.band { border: solid #a37ad688; border-width: 0 1px; background: #a37ad61f; }
.cut { width: 2px; background: var(--text); }
.overlay .cut { margin-left: -1px; box-shadow: 0 0 0 2px var(--ground); }
.dense .cut { width: 1px; opacity: 0.6; box-shadow: none; }
.dense .band { border: 0; }
.cuts span, .axis span, .subagents span { position: absolute; box-sizing: border-box; font-size: 0.9em; }
.cuts span, .subagents span { inset-block: 0 0.2em; container-type: inline-size; overflow: hidden; }
.cuts b { padding-left: 0.5em; }
.cuts small { font-size: 1em; }
@container (max-width: 11em) { .cuts small { display: none; } }
@container (max-width: 3.8em) { .cuts b, .subagents b { display: none; } }
.subagents span { min-width: 4px; background: #a37ad655; text-align: center; text-overflow: ellipsis; line-height: 1.6; }
.subagents b { font-weight: normal; }
.axis { border-top: 1px solid var(--edge); margin-top: 0.2em; min-height: 1.45em; }
.axis span { padding-left: 0.4em; border-left: 1px solid var(--edge); font-variant-numeric: tabular-nums; }

.marks { position: relative; height: 2em; pointer-events: none; }
.mark { position: relative; z-index: 2; display: block; flex: none; width: 1.8em; height: 1.8em; color: #111; font-size: 0.85em; font-weight: 700; line-height: 1.8; text-align: center; white-space: nowrap; }
a.mark { position: absolute; top: 50%; translate: -50% -50%; pointer-events: auto; }
a.mark:hover, a.mark:active { color: #111; scale: 1.15; }
.mark::before { content: ''; position: absolute; inset: 0; z-index: -1; border: 1px solid #111; box-shadow: 0 0 0 1.5px var(--ground); }
.mark.in-context::before { border-radius: 50%; background: #ff8f86; }
.mark.dropped::before { inset: 0.04em; rotate: 45deg; border-radius: 2px; background: #f7c04a; }
.mark.not-loaded::before { inset: 0.06em; border-radius: 2px; background: #e6e8eb; }
.marks .mark.small { z-index: 1; font-size: 0.4em; }
a.mark.chosen, a.mark:focus-visible { border-radius: 4px; outline: 2px solid var(--text); outline-offset: 3px; }
a.mark:focus-visible { z-index: 3; outline-color: var(--vscode-focusBorder, var(--link)); }
.track, .mark, .cut, .band { forced-color-adjust: none; print-color-adjust: exact; }

.legend { display: flex; flex-wrap: wrap; gap: 0.1em 1.1em; margin: 0.5em 0 1em; font-size: 0.9em; }
.legend li { display: flex; align-items: center; gap: 0.5em; }
.legend .track { position: relative; inset: 0; width: 1.7em; height: 0.9em; }
.legend .track i { width: 100%; }
.legend .cut { height: 1.1em; }
.legend .band { width: 0.9em; height: 1.1em; }
.legend .mark { font-size: 0.55em; }

.cases { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 21em), 1fr)); gap: 0.8em; margin-bottom: 1em; outline: none; }
article { position: relative; display: flex; flex-direction: column; padding: 0.7em 0.9em; border: 1px solid var(--edge); border-radius: 6px; scroll-margin: 1em; }
article.chosen, article:has(:target) { border-color: var(--vscode-focusBorder, var(--link)); box-shadow: 0 0 0 1px var(--vscode-focusBorder, var(--link)); }
article > .mark { position: absolute; top: 0.85em; }
h3, .place { margin: 0 0 0 2.2em; font-size: 1em; }
h3, b { font-weight: 600; }
.place b { white-space: nowrap; }
article li { margin-top: 0.5em; scroll-margin: 6em; }
article li > span { font-variant-numeric: tabular-nums; }
article li p { margin-top: 0.2em; }
details { margin-top: 0.4em; }
details ol { max-height: 20em; overflow-y: auto; padding: 0 3px 3px; }
.fixes { display: flex; flex-wrap: wrap; gap: 0.4em; margin-top: auto; padding-top: 0.7em; }
button { padding: 0.3em 0.8em; border: 1px solid var(--vscode-button-border, transparent); border-radius: 3px; background: var(--vscode-button-background); color: var(--vscode-button-foreground); font: inherit; text-align: left; cursor: pointer; }
button:hover { background: var(--vscode-button-hoverBackground); }
button code { padding: 0; background: none; }
.caveat { font-size: 0.9em; }
@media (max-width: 44rem) { .axis small { display: none; } .marks .mark { font-size: 0.7em; } }`;
