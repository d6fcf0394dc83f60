package io.github.benchsuite.internal.task;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.DoubleStream;

/** A list of doubles that only grows. It boxes none, since a workload makes millions a second. */
public final class Numbers {
  private double[] values;
  private int size;

  public Numbers() {
    this.values = new double[4];
  }

  /** Reads what {@link #toBytes} wrote. */
  public Numbers(byte[] bytes) {
    this.size = bytes.length / Double.BYTES;
    this.values = new double[size];
    ByteBuffer.wrap(bytes).asDoubleBuffer().get(values);
  }

  public void add(double value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size + 1);
    }
    values[size++] = value;
  }

  public int size() {
    return size;
  }

  public DoubleStream stream() {
    return Arrays.stream(values, 0, size);
  }

  public byte[] toBytes() {
    ByteBuffer bytes = ByteBuffer.allocate(size * Double.BYTES);
    bytes.asDoubleBuffer().put(values, 0, size);
    return bytes.array();
  }
}
