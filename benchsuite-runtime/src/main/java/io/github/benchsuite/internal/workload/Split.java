package io.github.benchsuite.internal.workload;

/** Whose share of a workload this is, and how the shares are made. */
public record Split(Method method, Client client) {
  public static final Split NONE = new Split(Method.STRIDES, Client.ALONE);

  /** From the strongest to the weakest. */
  public enum Method {
    /** The strides are dealt round-robin. */
    BINDINGS,
    /** Contiguous shares of whole strides. */
    STRIDES,
    /** Contiguous shares, which may cut a stride. */
    CYCLES
  }
}
