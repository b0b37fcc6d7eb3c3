import type { ComponentChildren } from 'preact';

const Drawing = ({ tint, children }: { tint: string; children: ComponentChildren }) => (
  <svg viewBox="0 0 280 170" aria-hidden="true" style={{ '--tint': tint }}>
    {children}
  </svg>
);

function Card({ at, color, children }: { at: string; color: string; children: ComponentChildren }) {
  return (
    <g transform={at} class="paper">
      <rect x="-37" y="-52" width="74" height="104" rx="6" fill={color} />
      <rect x="-32" y="-36" width="64" height="83" rx="3" fill="#fffdf8" />
      <path d="M-28-44h34" stroke="#fff" stroke-width="4" stroke-linecap="round" />
      <path d="M-24 22h48M-24 30h48M-24 38h28" stroke="#cfcabd" stroke-width="3" stroke-linecap="round" />
      <g fill={color} transform="translate(0 -10)">
        {children}
      </g>
    </g>
  );
}

const STAR = <path d="M0-19l5.6 12 13 1.5-9.6 9 2.5 13L0 10l-11.5 6.5L-9 3.5l-9.6-9 13-1.5z" />;

export const StarterDrawing = () => (
  <Drawing tint="#3f9a62">
    <Card at="translate(92 92) rotate(-14)" color="#c9573b">
      <path d="M0 16C-28-2-14-24 0-9 14-24 28-2 0 16z" />
    </Card>
    <Card at="translate(188 92) rotate(14)" color="#2f5ad0">
      <path d="M0-19L15 0 0 19-15 0z" />
    </Card>
    <Card at="translate(140 82)" color="#2f8452">
      {STAR}
    </Card>
    <g class="paper" fill="#f0b43c" stroke="#fffdf8" stroke-width="2.5">
      <circle cx="226" cy="138" r="14" />
      <circle cx="246" cy="124" r="11" />
    </g>
  </Drawing>
);

export const BlankDrawing = () => (
  <Drawing tint="#e0a030">
    <g class="paper" fill="#fffdf8">
      <rect x="103" y="33" width="74" height="104" rx="6" transform="rotate(8 140 150)" />
    </g>
    <g class="paper" transform="rotate(-4 140 85)">
      <rect x="98" y="31" width="74" height="104" rx="6" fill="#fffdf8" />
      <path d="M109 47h28" stroke="#20232a" stroke-width="5" stroke-linecap="round" />
      <path d="M145 40v14" stroke="#2f5ad0" stroke-width="2" />
      <rect x="107" y="62" width="56" height="63" rx="3" fill="none" stroke="#cfcabd" stroke-dasharray="4 3" />
      <path d="M135 85v18M126 94h18" stroke="#c98a1c" stroke-width="3" stroke-linecap="round" />
    </g>
  </Drawing>
);

export const SheetDrawing = () => (
  <Drawing tint="#4f78e6">
    <g class="paper">
      <rect x="30" y="42" width="112" height="88" rx="6" fill="#fffdf8" />
      <path d="M30 60V48a6 6 0 016-6h100a6 6 0 016 6v12z" fill="#2f8452" />
      <rect x="30" y="77" width="112" height="18" fill="#d5e0fb" />
      <path d="M30 77h112M30 95h112M30 113h112M68 60v70M92 60v70" stroke="#dcdad3" />
      <path
        d="M38 69h20M38 86h22M38 104h16M38 121h20M99 69h32M99 86h26M99 104h34M99 121h22"
        stroke="#a9a596"
        stroke-width="3"
        stroke-linecap="round"
      />
    </g>
    <path d="M151 86h18m-7-7l7 7-7 7" fill="none" stroke="currentColor" stroke-width="2.5" stroke-linecap="round" />
    <Card at="translate(217 86) rotate(5)" color="#2f5ad0">
      {STAR}
    </Card>
  </Drawing>
);
