import { Mascot } from '../art/mascot.tsx';

const FROM_THE_LEFT = ['ironman', 'thor', 'hulk', 'captain', 'widow'] as const;

export function LineUp() {
  return (
    <>
      {FROM_THE_LEFT.map((hero) => (
        <Mascot key={hero} hero={hero} />
      ))}
    </>
  );
}
