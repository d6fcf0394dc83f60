package io.github.benchsuite.internal.workload;

/** Arithmetic on one long. Where Java would wrap around, it throws {@link ArithmeticException}. */
public sealed interface Formula {
  long at(long input);

  record Input() implements Formula {
    @Override
    public long at(long input) {
      return input;
    }
  }

  record Constant(long value) implements Formula {
    @Override
    public long at(long input) {
      return value;
    }
  }

  /** Division and remainder round towards zero, as in Java. */
  enum Operator {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    REMAINDER
  }

  record Operation(Formula left, Operator operator, Formula right) implements Formula {
    @Override
    public long at(long input) {
      long a = left.at(input);
      long b = right.at(input);
      return switch (operator) {
        case ADD -> Math.addExact(a, b);
        case SUBTRACT -> Math.subtractExact(a, b);
        case MULTIPLY -> Math.multiplyExact(a, b);
        case DIVIDE -> b == -1 ? Math.negateExact(a) : a / nonZero(b);
        case REMAINDER -> a % nonZero(b);
      };
    }

    private static long nonZero(long divisor) {
      if (divisor == 0) {
        throw new ArithmeticException("division by zero");
      }
      return divisor;
    }
  }

  /** The absolute value of the first half of MurmurHash3 x64-128, seed 0, of 8 big-endian bytes. */
  record Hash() implements Formula {
    @Override
    public long at(long input) {
      long tail = Long.reverseBytes(input) * 0x87c37b91114253d5L;
      long first = ((Long.rotateLeft(tail, 31) * 0x4cf5ad432745937fL) ^ Long.BYTES) + Long.BYTES;
      long hash = mix(first) + mix(first + Long.BYTES);
      // The lowest long has no absolute value.
      return Math.abs(Math.max(hash, -Long.MAX_VALUE));
    }

    private static long mix(long bits) {
      long once = (bits ^ (bits >>> 33)) * 0xff51afd7ed558ccdL;
      long twice = (once ^ (once >>> 33)) * 0xc4ceb9fe1a85ec53L;
      return twice ^ (twice >>> 33);
    }
  }
}
