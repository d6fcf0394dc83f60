package io.github.benchsuite.internal.workload;

/** The numbers from {@code start} up to, but without, {@code end}. */
public record Range(long start, long end) {
  public long size() {
    return end - start;
  }

  /** One of so many contiguous pieces. The first ones take the remainder. */
  Range pieceOf(Client client) {
    return new Range(
        cut(client.number() - 1, client.count()), cut(client.number(), client.count()));
  }

  private long cut(int before, int inputs) {
    return start + size() / inputs * before + Math.min(before, size() % inputs);
  }

  @Override
  public String toString() {
    return start + ".." + end;
  }
}
