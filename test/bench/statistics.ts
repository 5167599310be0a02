export function quantile(samples, share) {
  const sorted = [...samples].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export const median = (samples) => quantile(samples, 0.5);

export function round(value) {
  return Number(value.toPrecision(3)).toLocaleString('en');
}

/** The median, with the least and the greatest in brackets. */
export function spread(samples) {
  return `${round(median(samples))} (${round(Math.min(...samples))}–${round(Math.max(...samples))})`;
}

/** Each sample over the one that was taken beside it. */
export const ratios = (samples, base) => samples.map((sample, index) => sample / base[index]);

export const pluck = (samples, key) => samples.map((sample) => sample[key]);

export function printTable(title, head, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const rule = head.map((_, column) => (column === 0 ? '---' : '---:'));
  console.log(`\n### ${title}\n\n${[head, rule, ...rows].map(line).join('\n')}`);
}
