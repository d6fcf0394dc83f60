package io.github.benchsuite.internal.agent;

import java.lang.reflect.Array;

/**
 * What rewritten code calls. The names show in sampled stacks, where they stand for native calls.
 */
public final class Hooks {
  private Hooks() {}

  /** A method of the JDK's was entered, or any loop went round. */
  public static void step() {
    ThreadCount counted = Count.ofCurrentThread();
    if (counted != null) {
      counted.add(1);
    }
  }

  /** Another method was entered, which has this {@linkplain MethodNumbers number}. */
  public static void enter(int method) {
    ThreadCount counted = Count.ofCurrentThread();
    if (counted != null) {
      counted.enter(method);
    }
  }

  /** A method was entered whose work is not counted, or is done by another process. */
  public static void uncounted(String what) {
    ThreadCount counted = Count.ofCurrentThread();
    if (counted != null) {
      counted.uncounted = what;
    }
  }

  public static void newArray(int length) {
    Count.add(length);
  }

  /** An array of several dimensions was made in one instruction. */
  public static void newArrays(Object array) {
    Count.add(Array.getLength(array));
    if (array instanceof Object[] rows) {
      for (Object row : rows) {
        if (row != null) {
          newArrays(row);
        }
      }
    }
  }

  public static void arraycopy(int length) {
    Count.add(length);
  }

  public static void cloneArray(int length) {
    Count.add(length);
  }

  public static void copyMemory(long bytes) {
    Count.add(bytes);
  }
}
