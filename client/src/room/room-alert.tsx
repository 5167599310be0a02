import './room-alert.css';

/** A sentence above the whole room. It is always there, so that a screen reader hears it arrive. */
export function RoomAlert({ text }: { text?: string }) {
  return <div role="alert">{text && <p class="room-alert notice">{text}</p>}</div>;
}
