package io.github.benchsuite.internal.settings;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What this tree is compared with. */
public sealed interface Reference {
  /** A saved baseline. */
  record Baseline(String name) implements Reference {}

  /** The commit that a git ref names or, for a merge base, where this branch left it. */
  record Commit(String ref, boolean mergeBase) implements Reference {}

  /** Another version of one dependency, or of the project itself. */
  record Dependency(String group, String artifact, String version) implements Reference {
    @Override
    public String toString() {
      return group + ":" + artifact + ":" + version;
    }
  }

  /** Reads a baseline's name. It becomes a file's name, so it cannot hold a path. */
  static Baseline baseline(String typed) {
    String name = typed.replaceFirst("(?i)\\.json$", "");
    if (!name.matches("[\\p{L}\\p{N}_][\\p{L}\\p{N}_.+@ -]{0,59}")) {
      throw new IllegalArgumentException(
          "Name it with up to 60 letters, digits, dots and dashes, such as main or release-1.2."
              + " Its folder is baselineDirectory, and a git ref goes in against.");
    }
    return new Baseline(name);
  }

  /** Reads the value of {@code against}. */
  static Reference against(String typed) {
    List<String> parts = Stream.of(typed.split(":", -1)).map(String::strip).toList();
    String kind = parts.get(0).toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
    String rest = String.join(":", parts.subList(1, parts.size()));
    if ((kind.equals("git") || kind.equals("mergebase")) && isRef(rest)) {
      return new Commit(rest, kind.equals("mergebase"));
    }
    if (kind.equals("dep") && rest.matches("[\\w.-]+:[\\w.-]+:[\\w+-][\\w.+-]*")) {
      return new Dependency(parts.get(1), parts.get(2), parts.get(3));
    }
    throw new IllegalArgumentException(
        "Write git:REF, merge-base:REF or dep:GROUP:ARTIFACT:VERSION, such as"
            + " merge-base:origin/main.");
  }

  /** Git would take a ref that starts with a dash for an option. */
  static boolean isRef(String text) {
    return text.matches("[^-\\p{Cntrl}]\\P{Cntrl}*");
  }
}
