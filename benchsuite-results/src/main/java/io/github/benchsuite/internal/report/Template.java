package io.github.benchsuite.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.io.IOUtils;

/**
 * A Mustache template among our resources. It escapes all that it is given, and refuses a name that
 * it lacks.
 */
public final class Template {
  private static final Mustache.Compiler COMPILER = Mustache.compiler().emptyStringIsFalse(true);

  private final com.samskivert.mustache.Template compiled;

  /** The file lies beside a class. */
  public Template(Class<?> neighbour, String file) {
    this.compiled = COMPILER.compile(resource(neighbour, file));
  }

  public String render(Object model) {
    return compiled.execute(model);
  }

  /** The text of a resource. */
  public static String resource(Class<?> neighbour, String file) {
    try {
      return IOUtils.toString(requireNonNull(neighbour.getResource(file), file), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
