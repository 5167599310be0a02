const isMet = ({ value, target: { least = -Infinity, most = Infinity } }) => value >= least && value <= most;

function targetText({ target, unit }) {
  if (!target) return '';
  const { least, most } = target;
  if (least === undefined) return `≤ ${most}${unit}`;
  return most === undefined ? `≥ ${least}${unit}` : `${least}–${most}${unit}`;
}

function cell(line) {
  if (!line || Number.isNaN(line.value)) return '';
  const [value, low, high] = [line.value, line.low, line.high].map((figure) => Number(figure.toFixed(1)));
  return `${line.name ? `\`${line.name}\` ` : ''}${value}${line.unit} (${low} to ${high})`;
}

/** One game's table in Markdown, from each rule set's lines. The last rule set is the one that is judged. */
export function tableOf(linesByRules) {
  const columns = Object.values(linesByRules);
  const judged = columns.at(-1);
  const rows = [
    ['Measure', 'Target', ...Object.keys(linesByRules).map((rules) => `\`${rules}\``), 'Met'],
    ['---', '---', ...columns.map(() => '---:'), '---'],
    ...judged.map((line) => [
      line.label,
      targetText(line),
      ...columns.map((lines) => cell(lines.find(({ label }) => label === line.label))),
      line.target ? (isMet(line) ? 'yes' : '**no**') : '',
    ]),
  ];
  return rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
