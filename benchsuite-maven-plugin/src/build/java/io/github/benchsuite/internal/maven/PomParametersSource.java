package io.github.benchsuite.internal.maven;

import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.settings.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.commons.text.StringEscapeUtils;

/**
 * Writes the source of {@code PomParameters}, which declares each setting to Maven and to IDEs. Its
 * fields are never read: Maven lets the pom beat the command line and drops names that it does not
 * know, so {@code MavenSettings} reads the sources.
 */
final class PomParametersSource {
  private static final String CLASS =
      """
      package io.github.benchsuite.internal.maven;

      import org.apache.maven.plugin.AbstractMojo;
      import org.apache.maven.plugins.annotations.Parameter;
      import org.codehaus.plexus.configuration.PlexusConfiguration;

      /** Generated from the list of settings, by PomParametersSource. */
      abstract class PomParameters extends AbstractMojo {
      {fields}}
      """;

  private PomParametersSource() {}

  /** Takes the folder of generated sources. */
  public static void main(String[] arguments) throws IOException {
    Path file = Path.of(arguments[0], "io/github/benchsuite/internal/maven/PomParameters.java");
    String source =
        CLASS.replace(
            "{fields}", Setting.all().stream().map(PomParametersSource::field).collect(joining()));
    // A new time alone would have the module compiled again.
    if (!Files.exists(file) || !Files.readString(file).equals(source)) {
      Files.createDirectories(file.getParent());
      Files.writeString(file, source);
    }
  }

  private static String field(Setting<?> setting) {
    return String.format(
        Locale.ROOT,
        "  /** %s */%n  @Parameter%s private PlexusConfiguration %s;%n",
        StringEscapeUtils.escapeHtml4(setting.meaning()),
        setting.alias().map(alias -> "(alias = \"" + alias + "\")").orElse(""),
        setting.key());
  }
}
