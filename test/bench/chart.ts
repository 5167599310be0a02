import { median, round } from './statistics.ts';

const [WIDTH, LABELS, BARS, TOP, ROW] = [720, 215, 420, 48, 34];

/** An SVG with a bar for each median, shortest first, and a line from its least sample to its greatest. */
export function barChart(title, unit, bars) {
  const scale = BARS / Math.max(...bars.flatMap(({ samples }) => samples));
  const x = (value) => Math.round(LABELS + value * scale);
  const rows = bars
    .toSorted((a, b) => median(a.samples) - median(b.samples))
    .map(({ label, samples, isOurs }, index) => {
      const y = TOP + index * ROW;
      const [middle, most] = [median(samples), Math.max(...samples)];
      return `<g font-weight="${isOurs ? 700 : 400}">
<text x="${LABELS - 10}" y="${y + 17}" text-anchor="end">${label}</text>
<rect x="${LABELS}" y="${y}" width="${x(middle) - LABELS}" height="24" rx="3" fill="${isOurs ? '#e0892b' : '#a9b4c2'}"/>
<path d="M${x(Math.min(...samples))} ${y + 12}H${x(most)}" stroke="#222" stroke-width="1.5"/>
<text x="${x(most) + 8}" y="${y + 17}">${round(middle)} ${unit}</text>
</g>`;
    });
  const height = TOP + bars.length * ROW + 8;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="14" fill="#222">
<title>${title}</title>
<rect width="${WIDTH}" height="${height}" rx="8" fill="#fff"/>
<text x="16" y="28" font-size="16" font-weight="700">${title}</text>
${rows.join('\n')}
</svg>
`;
}
