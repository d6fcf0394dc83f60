package io.github.benchsuite.internal.maven;

import static java.util.Objects.requireNonNullElse;

import io.github.benchsuite.internal.message.Passwords;
import io.github.benchsuite.internal.settings.Entry;
import io.github.benchsuite.internal.settings.Origin;
import io.github.benchsuite.internal.settings.SecretVariables;
import io.github.benchsuite.internal.settings.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.model.BuildBase;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Model;
import org.apache.maven.model.ModelBase;
import org.apache.maven.model.PluginContainer;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/**
 * Finds how the poms spelled a setting before Maven expanded it. Maven keeps no trace of that, so
 * it is the first text of that name, in the poms as they were read, that expands to the same value.
 */
final class PomReferences {
  private static final Pattern REFERENCE = Pattern.compile("\\$\\{([^}]+)}");

  /** An element of the plugin's configuration, or a property. */
  private record Written(String name, String text) {}

  // In both, the strongest comes first.
  private final List<Written> elements = new ArrayList<>();
  private final List<Written> properties = new ArrayList<>();
  private final Map<String, String> secretByVariable = new TreeMap<>();
  private final UnaryOperator<String> evaluator;

  PomReferences(MavenProject project, String pluginKey, UnaryOperator<String> evaluator) {
    this.evaluator = evaluator;
    List<String> active =
        project.getInjectedProfileIds().values().stream().flatMap(List::stream).toList();
    for (MavenProject pom = project; pom != null; pom = pom.getParent()) {
      Model model = requireNonNullElse(pom.getOriginalModel(), pom.getModel());
      model.getProfiles().stream()
          .filter(profile -> active.contains(profile.getId()))
          .forEach(profile -> add(profile, profile.getBuild(), pluginKey));
      add(model, model.getBuild(), pluginKey);
    }
  }

  /**
   * Returns a setting with {@code ${env.NAME}} in the place of what came from the environment, or
   * from a secret property that no pom defines. Only free text and passwords are put back.
   */
  Entry restore(Entry setting) {
    boolean isFreeText =
        setting.setting().filter(known -> known.has(Setting.Trait.FREE_TEXT)).isPresent();
    return setting.isTyped()
        ? setting
        : setting.mapText(
            (name, value) ->
                isFreeText || Passwords.areIn(name + "=" + value)
                    ? restore(
                            setting.origin().source() == Origin.Source.POM ? elements : properties,
                            written -> ("." + written).endsWith("." + name),
                            value)
                        .orElse(value)
                    : value);
  }

  /** Returns the secret properties that settings use, by the variable that stands for each. */
  Map<String, String> secretsIn(List<Entry> settings) {
    settings.forEach(this::restore);
    return secretByVariable;
  }

  private Optional<String> restore(List<Written> among, Predicate<String> named, String value) {
    return among.stream()
        .filter(written -> named.test(written.name()))
        .filter(written -> evaluator.apply(written.text()).strip().equals(value))
        .findFirst()
        .map(
            written ->
                REFERENCE
                    .matcher(written.text())
                    .replaceAll(
                        reference ->
                            Matcher.quoteReplacement(restoreProperty(reference.group(1)))));
  }

  private String restoreProperty(String name) {
    String reference = "${" + name + "}";
    if (name.startsWith("env.")) {
      return reference;
    }
    String value = evaluator.apply(reference).strip();
    return restore(properties, name::equals, value).orElseGet(() -> fromOutside(name, value));
  }

  /** For a property of settings.xml, of the command line or of Maven itself. */
  private String fromOutside(String name, String value) {
    if (!SecretVariables.isSecret(name, value)) {
      return value;
    }
    String variable = SecretVariables.variableNamed(name);
    secretByVariable.put(variable, value);
    return "${env." + variable + "}";
  }

  private void add(ModelBase pom, @Nullable BuildBase build, String pluginKey) {
    Stream.ofNullable(build)
        .flatMap(
            found ->
                Stream.<PluginContainer>concat(
                    Stream.of(found), Stream.ofNullable(found.getPluginManagement())))
        .flatMap(container -> container.getPlugins().stream())
        .filter(plugin -> evaluator.apply(plugin.getKey()).equals(pluginKey))
        .flatMap(
            plugin ->
                Stream.<ConfigurationContainer>concat(
                    plugin.getExecutions().stream(), Stream.of(plugin)))
        .flatMap(container -> Stream.ofNullable((Xpp3Dom) container.getConfiguration()))
        .forEach(this::add);
    pom.getProperties()
        .forEach((name, text) -> properties.add(new Written(name.toString(), text.toString())));
    // Maven allows this where the command line gives the value.
    properties.removeIf(written -> written.text().contains("${" + written.name() + "}"));
  }

  private void add(Xpp3Dom element) {
    if (element.getValue() != null) {
      elements.add(new Written(element.getName(), element.getValue()));
    }
    Stream.of(element.getChildren()).forEach(this::add);
  }
}
