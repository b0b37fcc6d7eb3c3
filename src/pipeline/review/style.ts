export const REVIEW_STYLE = `
:root { color-scheme: light dark; --page: #f5f3ee; --panel: #fff; --ink: #24211c; --faint: #6d665a; --line: #e0dbd0;
  --added: #14622e; --added-tint: #d6f3dd; --removed: #a11f22; --removed-tint: #fde0de; --changed: #77500a; --changed-tint: #fbefcb }
@media (prefers-color-scheme: dark) {
  :root { --page: #191817; --panel: #252321; --ink: #ece8e0; --faint: #a8a194; --line: #3b3834;
    --added: #9be3ae; --added-tint: #1c3f27; --removed: #ffb0aa; --removed-tint: #522323; --changed: #f0d084; --changed-tint: #463914 }
}
* { box-sizing: border-box }
body { max-width: 1240px; margin: 0 auto; padding: 32px 24px 64px; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0; color: var(--faint); font-size: 17px; font-weight: 500 }
h1 code { color: var(--ink) }
h2 { margin: 8px 0 16px; font-size: 32px; line-height: 1.2; letter-spacing: -.02em }
section + section { margin-top: 56px }
h3 { margin: 32px 0 12px; font-size: 18px }
h4 { display: flex; gap: 12px; justify-content: space-between; align-items: baseline; margin: 0; font-size: 16px }
h4 span { flex: none; padding: 1px 10px; border-radius: 12px; font-size: 12px; color: var(--changed); background: var(--changed-tint) }
.added h4 span, ins { color: var(--added); background: var(--added-tint) }
.removed h4 span, del { color: var(--removed); background: var(--removed-tint) }
ins, del { padding: 1px 2px; border-radius: 3px }
del + ins { margin-inline-start: 3px }
ins { text-underline-offset: 3px }
.added ins, .removed del { padding: 0; color: inherit; background: none; text-decoration: none }
.note { padding: 10px 16px; border-radius: 8px; color: var(--changed); background: var(--changed-tint) }
.box, .drawn, .listed { display: grid; gap: 16px; grid-template-columns: repeat(auto-fill, minmax(min(100%, 480px), 1fr)) }
.listed { grid-template-columns: minmax(0, 1fr); gap: 8px }
.box { align-items: start }
.drawn { grid-auto-flow: dense }
.wide { grid-column: 1 / -1 }
article, details { padding: 14px 20px; border: 1px solid var(--line); border-radius: 10px; background: var(--panel); break-inside: avoid }
summary { cursor: pointer }
ul { margin: 8px 0 0; padding: 0; list-style: none }
li { display: flex; gap: 10px }
li b { flex: none; min-width: 3em; text-align: right; font-variant-numeric: tabular-nums }
.pair { display: flex; gap: 24px; justify-content: center; margin: 12px 0 8px }
figure { min-width: 0; margin: 0 }
figcaption, dt, article p { color: var(--faint); font-size: 13px }
figcaption { margin-bottom: 4px; white-space: nowrap }
img { display: block; max-width: 100%; height: auto; filter: drop-shadow(0 0 .5px #0009) drop-shadow(0 2px 4px #0003) }
dl { display: grid; grid-template-columns: fit-content(35%) 1fr; gap: 4px 16px; align-items: baseline; margin: 10px 0 0 }
dl + .pair { margin-top: 16px; padding-top: 12px; border-top: 1px solid var(--line) }
dd { margin: 0; white-space: pre-wrap }
.listed + .drawn { margin-top: 16px }
.edits article { border-inline-start: 4px solid var(--changed) }
.edits .added { border-inline-start-color: var(--added) }
.edits .removed { border-inline-start-color: var(--removed) }
dt.typed { color: var(--ink); font-weight: 600 }
.edits .result { color: var(--faint); font-size: 13px }
.edits dt.result::before { content: "so " }
.edits .result ins, .edits .result del { padding: 0; color: inherit; background: none }
.effect { padding: 12px 0 20px; border-top: 1px solid var(--line) }
.cause { margin: 0 0 12px }
.effect article { background: none }
.effect h4 { font-size: 14px; font-weight: 500 }
.effect details { margin-top: 12px; padding: 0; border: 0; background: none }
.effect details[open] summary { margin-bottom: 12px }
`;
