package io.github.benchsuite.internal.discover;

import io.github.benchsuite.internal.files.Glob;
import io.github.benchsuite.internal.settings.Settings;
import java.util.List;

/**
 * The class of a suite or a bencher.
 *
 * @param className its binary name
 * @param name what its rows call their suite
 */
public record SuiteClass(String className, String name) {
  /** A class whose rows name it without its package, as all do that have no namesake. */
  public SuiteClass(String className) {
    this(className, withoutPackage(className));
  }

  public static String withoutPackage(String className) {
    return className.substring(className.lastIndexOf('.') + 1);
  }

  /** Returns this class as one whose rows name it with its package. */
  public SuiteClass qualified() {
    return new SuiteClass(className, className);
  }

  /** Whether a stored row's suite may be this class, which need not have had a namesake then. */
  public boolean mayBe(String suite) {
    return suite.equals(className) || suite.equals(simpleName());
  }

  private String simpleName() {
    return withoutPackage(className);
  }

  /**
   * Whether one of the {@code includes} globs picks this class. They may be written as for
   * Surefire, with folders and an extension. A nested class is picked only by a glob with a {@code
   * $}.
   */
  public boolean isIncludedBy(List<String> includes) {
    return includes.stream()
        .map(glob -> glob.replaceFirst("^\\*\\*/", "").replaceFirst("\\.(java|class)$", ""))
        .map(glob -> glob.replace("/**/", ".*").replace('/', '.'))
        .filter(glob -> glob.contains("$") || !simpleName().contains("$"))
        .anyMatch(glob -> Glob.matches(glob, glob.contains(".") ? className : simpleName()));
  }

  /**
   * A JMH class may have any name, until the user says which to include. It brings those nested in
   * it.
   */
  public boolean isIncludedAsJmhBy(List<String> includes) {
    return includes.equals(Settings.Selection.DEFAULT_INCLUDES)
        || isIncludedBy(includes)
        || new SuiteClass(className.split("\\$", 2)[0]).isIncludedBy(includes);
  }
}
