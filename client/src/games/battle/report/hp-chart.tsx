import './hp-chart.css';
import { figure } from '@turnhall/shared/battle/text';

interface HpChartProps {
  title: string;
  /** Each with its HP at the start and after every change to anyone's. */
  lines: { name: string; history: number[] }[];
  /** The HP at the top of the chart. */
  top: number;
  /** Of the plot, which is 262 wide. */
  height: number;
}

/** As many as `hp-chart.css` tells apart. */
export const LINE_KINDS = 5;

const LEFT = 56;
const RIGHT = 318;
const TOP = 8;

/** Lines differ in their dashes as well as in colour. */
export function HpChart({ title, lines, top, height }: HpChartProps) {
  const yOf = (hp: number) => TOP + height * (1 - hp / top);
  const pointsOf = (history: number[]) =>
    history
      .map((hp, step) => `${LEFT + ((RIGHT - LEFT) * step) / (history.length - 1)},${yOf(hp)}`)
      .join(' ');
  return (
    <figure class="hp-chart">
      <figcaption>{title}</figcaption>
      <svg viewBox={`0 0 320 ${height + 2 * TOP}`} role="img" aria-label={title}>
        {[0, top / 2, top].map((hp) => (
          <g key={hp}>
            <path class="hp-chart-rule" d={`M${LEFT} ${yOf(hp)}H${RIGHT}`} />
            <text x={LEFT - 4} y={yOf(hp) + 5}>
              {figure(Math.round(hp))}
            </text>
          </g>
        ))}
        {lines.map(({ name, history }, index) => (
          <polyline key={name} data-line={index} points={pointsOf(history)} />
        ))}
      </svg>
      <ul>
        {lines.map(({ name }, index) => (
          <li key={name}>
            <svg viewBox="0 0 16 4" aria-hidden="true">
              <polyline data-line={index} points="0,2 16,2" />
            </svg>
            {name}
          </li>
        ))}
      </ul>
    </figure>
  );
}
