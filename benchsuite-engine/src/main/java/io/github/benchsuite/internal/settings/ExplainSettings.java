package io.github.benchsuite.internal.settings;

import io.github.benchsuite.internal.files.KeptFolder;
import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.message.Literals;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The settings of the goals that explain results: history, bisect and docs.
 *
 * @param docsFiles empty if none are named
 */
public record ExplainSettings(
    Path historyDirectory,
    Optional<String> good,
    String bad,
    List<Settings.Mention> docsFiles,
    boolean docsCheck) {

  static ExplainSettings read(Layers layers, ModuleLayout module) {
    return new ExplainSettings(
        historyDirectory(layers, module),
        layers.value(Setting.GOOD, ExplainSettings::ref),
        layers.value(Setting.BAD, ExplainSettings::ref).orElse("HEAD"),
        layers.list(Setting.DOCS_FILES, Entry::list, Settings.Mention::new),
        layers.value(Setting.DOCS_CHECK, Literals::flag).orElse(false));
  }

  static Path historyDirectory(Layers layers, ModuleLayout module) {
    return ComparisonSettings.file(layers, Setting.HISTORY_DIRECTORY, module)
        .orElse(new KeptFolder(module.directory()).resolve("history"));
  }

  /** Whoever knows {@code against} may well write {@code git:} here too. */
  private static String ref(String typed) {
    String ref = typed.replaceFirst("(?i)^git:\\s*", "");
    if (!Reference.isRef(ref)) {
      throw new IllegalArgumentException(
          "Name a commit, a tag or a branch, such as v1.2 or HEAD~30.");
    }
    return ref;
  }
}
