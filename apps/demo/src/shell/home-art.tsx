import type { VNode } from 'preact';

export function CosmoArt(): VNode {
  return (
    <svg viewBox="0 0 320 180" aria-hidden="true">
      <rect width="320" height="180" fill="var(--sky)" />
      <path d="M86 0h24v52H86zM86 122h24v58H86zM226 0h24v30h-24zM226 100h24v80h-24z" fill="var(--pipe)" />
      <rect y="166" width="320" height="14" fill="var(--ground)" />
      <path
        d="M0 110Q30 50 66 112Q100 30 140 118Q156 72 180 78"
        fill="none"
        stroke="var(--accent)"
        stroke-width="2.5"
      />
      <path
        d="M180 78Q190 80 200 92Q240 10 284 96Q300 56 320 52"
        fill="none"
        stroke="var(--accent)"
        stroke-width="2"
        stroke-dasharray="2 5"
      />
      <rect x="169" y="67" width="22" height="22" rx="5" fill="var(--gold)" stroke="#4a3200" stroke-width="1.5" />
      <circle cx="184" cy="75" r="2.5" fill="#4a3200" />
    </svg>
  );
}

export function DuelArt(): VNode {
  const walls = [3, 8, 10, 19, 23];
  return (
    <svg viewBox="0 0 320 180" aria-hidden="true">
      <rect width="320" height="180" fill="var(--sunken)" />
      {Array.from({ length: 28 }, (_, cell) => (
        <rect
          key={cell}
          x={22 + (cell % 7) * 40}
          y={12 + Math.floor(cell / 7) * 40}
          width="36"
          height="36"
          rx="7"
          fill={walls.includes(cell) ? 'var(--wall)' : 'var(--cell)'}
        />
      ))}
      <path d="M40 110h0M120 110h0M80 150h0" stroke="var(--one)" stroke-width="9" stroke-linecap="round" />
      <circle cx="80" cy="110" r="13" fill="var(--one)" />
      <rect x="228" y="58" width="24" height="24" rx="6" fill="var(--two)" />
    </svg>
  );
}

export function TennisArt(): VNode {
  return (
    <svg viewBox="0 0 320 180" aria-hidden="true">
      <rect width="320" height="180" fill="var(--court-surround)" />
      <g fill="none" stroke="#fff" stroke-width="2">
        <rect x="30" y="28" width="260" height="124" fill="var(--court)" />
        <path d="M30 44h260M30 136h260M90 44v92M230 44v92M90 90h140" />
        <path d="M160 18v144" stroke-width="3" />
      </g>
      <path d="M24 112Q120 40 204 66" fill="none" stroke="var(--ball)" stroke-width="2" stroke-dasharray="2 6" />
      <circle cx="206" cy="67" r="8" fill="var(--ball)" />
    </svg>
  );
}
