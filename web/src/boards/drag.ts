/** In pixels. A press that moves less is a tap. */
const SLOP = 8;

export interface Drag {
  move(event: PointerEvent): void;
  /** The event is null if the browser took the pointer away. */
  drop(event: PointerEvent | null): void;
}

/** Follows a press of a mouse, a finger or a pen. A tap is left to become a click. */
export function follow(press: PointerEvent, drag: Drag): void {
  if (!press.isPrimary || press.button !== 0) return;
  const pressed = new AbortController();
  let hasMoved = false;

  const listen = (type: `pointer${"move" | "up" | "cancel"}`, act: Drag["move"]): void =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && act(event), {
      signal: pressed.signal,
    });
  const end = (event: PointerEvent | null): void => {
    pressed.abort();
    if (!hasMoved) return;
    // Letting go of a mouse button also sends a click.
    const swallow = (click: Event): unknown =>
      click.timeStamp === event?.timeStamp && click.stopPropagation();
    addEventListener("click", swallow, { capture: true, once: true });
    drag.drop(event);
  };

  listen("pointermove", (event) => {
    hasMoved ||= Math.hypot(event.x - press.x, event.y - press.y) > SLOP;
    if (hasMoved) drag.move(event);
  });
  listen("pointerup", end);
  listen("pointercancel", () => end(null));
}
