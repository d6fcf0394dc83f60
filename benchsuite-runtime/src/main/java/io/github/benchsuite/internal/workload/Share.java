package io.github.benchsuite.internal.workload;

/**
 * One client's cycles, as a list of sequences. A sequence is a stride, or what the client has of
 * one. Strides count from the start of the whole range, whoever runs them.
 */
public final class Share {
  private final Range whole;
  private final int stride;

  /** No cycle of the share lies outside this. */
  private final Range bounds;

  private final long firstStride;
  private final int strideStep;
  private final long sequences;

  public Share(Range whole, int stride, Split split) {
    this.whole = whole;
    this.stride = stride;
    Client client = split.client();
    long strides = dividedUp(whole.size(), stride);
    this.bounds =
        switch (split.method()) {
          case CYCLES -> whole.pieceOf(client);
          case STRIDES -> cyclesOf(new Range(0, strides).pieceOf(client));
          case BINDINGS -> cyclesOf(new Range(client.number() - 1, strides));
        };
    this.strideStep = split.method() == Split.Method.BINDINGS ? client.count() : 1;
    this.firstStride = (bounds.start() - whole.start()) / stride;
    this.sequences =
        bounds.size() == 0
            ? 0
            : dividedUp(dividedUp(bounds.end() - whole.start(), stride) - firstStride, strideStep);
  }

  public long sequences() {
    return sequences;
  }

  /** The cycles of a sequence, which are counted from 0. */
  public Range sequence(long number) {
    long which = firstStride + number * strideStep;
    return new Range(
        Math.max(bounds.start(), startOf(which)), Math.min(bounds.end(), startOf(which + 1)));
  }

  /** How many of the share's cycles come before a sequence. */
  public long cyclesBefore(long number) {
    return number == 0 ? 0 : sequence(0).size() + (number - 1) * stride;
  }

  /** How many cycles it has. */
  public long size() {
    return sequences == 0 ? 0 : cyclesBefore(sequences - 1) + sequence(sequences - 1).size();
  }

  /** From its first cycle to its last. Dealt strides leave those of other clients in between. */
  public Range span() {
    return sequences == 0 ? bounds : new Range(bounds.start(), sequence(sequences - 1).end());
  }

  /** Whether it begins or ends in the middle of a stride. */
  public boolean cutsAStride() {
    return sequences > 0 && (isInsideAStride(bounds.start()) || isInsideAStride(bounds.end()));
  }

  private boolean isInsideAStride(long cycle) {
    return cycle < whole.end() && (cycle - whole.start()) % stride != 0;
  }

  private Range cyclesOf(Range strides) {
    return new Range(startOf(strides.start()), startOf(strides.end()));
  }

  /** The end of the range stands for any stride beyond it, so that nothing overflows. */
  private long startOf(long which) {
    return which > whole.size() / stride ? whole.end() : whole.start() + which * stride;
  }

  private static long dividedUp(long dividend, long divisor) {
    return -Math.floorDiv(-dividend, divisor);
  }
}
