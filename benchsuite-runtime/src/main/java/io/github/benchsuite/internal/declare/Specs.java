package io.github.benchsuite.internal.declare;

import java.lang.reflect.Field;

/**
 * Opens the public builders. An accessor on them would be public too, and so a promise to users.
 */
public final class Specs {
  private Specs() {}

  /** The builder's private field {@code spec}. */
  public static Object inside(Object builder) {
    try {
      Field spec = builder.getClass().getDeclaredField("spec");
      spec.setAccessible(true);
      return spec.get(builder);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(builder.getClass() + " has lost its spec", e);
    }
  }
}
