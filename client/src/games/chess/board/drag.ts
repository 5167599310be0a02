/** A press that wanders less than this is a tap. */
const TAP_PX = 5;

/** A piece under a pointer. It moves by its own transform, so nothing renders while it is carried. */
export class Drag {
  readonly from: string;
  readonly pointerId: number;
  isCarried = false;
  readonly #piece: HTMLElement;
  readonly #press: { x: number; y: number };
  #hovered: Element | null = null;

  constructor(from: string, piece: HTMLElement, press: PointerEvent) {
    this.from = from;
    this.pointerId = press.pointerId;
    this.#piece = piece;
    this.#press = { x: press.clientX, y: press.clientY };
  }

  follow({ clientX, clientY }: PointerEvent, hovered: Element | null): void {
    this.isCarried ||= Math.hypot(clientX - this.#press.x, clientY - this.#press.y) > TAP_PX;
    const home = this.#piece.parentElement?.getBoundingClientRect();
    if (!this.isCarried || !home) return;
    const x = clientX - home.left - home.width / 2;
    const y = clientY - home.top - home.height / 2;
    this.#piece.style.transform = `translate(${x}px, ${y}px) scale(1.15)`;
    this.#piece.toggleAttribute('data-carried', true);
    this.#hover(hovered);
  }

  release(): void {
    this.#piece.style.transform = '';
    this.#piece.removeAttribute('data-carried');
    this.#hover(null);
  }

  #hover(square: Element | null): void {
    if (square === this.#hovered) return;
    this.#hovered?.removeAttribute('data-hovered');
    square?.toggleAttribute('data-hovered', true);
    this.#hovered = square;
  }
}
