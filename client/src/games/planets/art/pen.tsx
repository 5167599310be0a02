/** The outline of everything that is not a globe. */
export const INK = '#241a38';

interface LineProps {
  d: string;
  color?: string;
  width?: number;
  opacity?: number;
}

export function Line({ d, color = INK, width = 2.6, opacity }: LineProps) {
  return <path d={d} fill="none" stroke={color} stroke-width={width} opacity={opacity} />;
}

/** A filled shape with an outline, so that it shows on a light panel as well as on the sky. */
export function Shape({ d, fill }: { d: string; fill: string }) {
  return <path d={d} fill={fill} stroke={INK} stroke-width="1.6" />;
}

/** A coloured line with an outline. */
export function Cord({ d, color, width = 3 }: LineProps) {
  return (
    <>
      <Line d={d} width={width + 3} />
      <Line d={d} color={color} width={width} />
    </>
  );
}

/** The path of a circle, which unlike `<circle>` can be joined to others. */
export function disc(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
}

export function sparkle(x: number, y: number, r: number): string {
  return `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}Z`;
}
