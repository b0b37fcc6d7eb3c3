export function animate(target: Element | null, frames: Keyframe[], options: KeyframeAnimationOptions): void {
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches)
    target?.animate(frames, { easing: 'ease-out', ...options });
}
