/** For work whose failure is as good as no answer, such as a look at the disk. Nothing is reported. */
export function orUndefined<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
