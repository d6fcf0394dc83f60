package io.github.benchsuite.internal.maven;

import static java.util.Objects.requireNonNullElse;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.settings.Entry;
import io.github.benchsuite.internal.settings.Origin;
import io.github.benchsuite.internal.settings.Setting;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.InputLocation;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Gathers a module's settings from the command line and from its pom's own XML. */
final class MavenSettings {
  private static final String PREFIX = "benchsuite.";

  private final Reactor reactor;
  private final MavenProject project;
  private final ModuleLayout layout;
  private final PluginParameterExpressionEvaluator evaluator;

  MavenSettings(Reactor reactor, MavenProject project) {
    this.reactor = reactor;
    this.project = project;
    this.layout = reactor.layoutOf(project);
    MavenSession inModule = reactor.session().clone();
    inModule.setCurrentProject(project);
    this.evaluator = new PluginParameterExpressionEvaluator(inModule, reactor.execution());
  }

  PomReferences references() {
    return new PomReferences(project, reactor.plugin().getPluginLookupKey(), this::evaluate);
  }

  /** The switch of Maven's own that skips the goal in this module, if one does. */
  Optional<String> skippingProperty() {
    return (reactor.isBound()
            ? Stream.of("maven.test.skip", "skipTests")
            : Stream.of("maven.test.skip"))
        .filter(this::isTrue)
        .findFirst();
  }

  /**
   * Refuses a typed goal that would run without the regression gate of its bound execution. Maven
   * gives a typed goal only the configuration of the plugin itself.
   */
  void refuseGateOfExecution() {
    Plugin plugin = project.getPlugin(reactor.plugin().getPluginLookupKey());
    if (plugin == null
        || plugin.getExecutionsAsMap().containsKey(reactor.execution().getExecutionId())) {
      return;
    }
    String goal = reactor.execution().getGoal();
    for (PluginExecution bound : plugin.getExecutions()) {
      for (Entry entry : configuration(bound.getId()).map(this::entriesOf).orElse(List.of())) {
        if (bound.getGoals().contains(goal)
            && entry.is(Setting.FAIL_ON_REGRESSION)
            && entry.value().equals(new Entry.Text("true"))) {
          throw entry
              .origin()
              .error(
                  "a typed goal does not read the configuration of an execution, so no regression would fail this build. Move it to the plugin's own configuration, or type benchsuite:"
                      + goal
                      + "@"
                      + bound.getId()
                      + ".");
        }
      }
    }
  }

  /** Whether a property of the build is one of our settings. */
  static boolean isSetting(String property) {
    return hasPrefix(property) && Setting.named(property.split("\\.", -1)[1]).isPresent();
  }

  private static boolean hasPrefix(String property) {
    return property.regionMatches(true, 0, PREFIX, 0, PREFIX.length());
  }

  /** All that Maven has for one execution, whether or not it is skipped. */
  List<Entry> entries(String executionId) {
    List<Entry> entries = new ArrayList<>(commandLine());
    configuration(executionId).map(this::entriesOf).ifPresent(entries::addAll);
    entries.addAll(pomProperties());
    return entries;
  }

  /** Any name here must be a setting, except one that the pom uses as a property of its own. */
  private List<Entry> commandLine() {
    Properties typed = new Properties();
    typed.putAll(reactor.session().getSystemProperties());
    typed.putAll(reactor.session().getUserProperties());
    return entriesOf(typed, key -> new Origin(Origin.Source.COMMAND_LINE, "-D" + key))
        .filter(entry -> entry.setting().isPresent() || !isUsersOwn(entry.name()))
        .toList();
  }

  private boolean isUsersOwn(String name) {
    return name.equals("version") || project.getProperties().containsKey(PREFIX + name);
  }

  private List<Entry> pomProperties() {
    return entriesOf(
            project.getProperties(),
            key -> new Origin(Origin.Source.POM_PROPERTY, "the pom's property " + key))
        .filter(entry -> entry.setting().isPresent())
        .toList();
  }

  private static Stream<Entry> entriesOf(Properties properties, Function<String, Origin> origin) {
    return properties.stringPropertyNames().stream()
        .filter(MavenSettings::hasPrefix)
        .sorted()
        .map(
            key ->
                Entry.ofProperty(
                    key.substring(PREFIX.length()),
                    properties.getProperty(key),
                    origin.apply(key)));
  }

  /** Maven has already merged the plugin's configuration into each execution's. */
  private Optional<Xpp3Dom> configuration(String executionId) {
    String key = reactor.plugin().getPluginLookupKey();
    Plugin plugin = project.getPlugin(key);
    if (plugin == null && project.getPluginManagement() != null) {
      plugin = project.getPluginManagement().getPluginsAsMap().get(key);
    }
    if (plugin == null) {
      return Optional.empty();
    }
    PluginExecution execution = plugin.getExecutionsAsMap().get(executionId);
    return Optional.ofNullable(
        (Xpp3Dom) (execution != null ? execution : plugin).getConfiguration());
  }

  private List<Entry> entriesOf(Xpp3Dom parent) {
    List<Entry> entries = new ArrayList<>();
    for (Xpp3Dom element : parent.getChildren()) {
      Entry.Value value =
          element.getChildCount() > 0
              ? new Entry.Table(entriesOf(element))
              : new Entry.Text(evaluate(requireNonNullElse(element.getValue(), "")));
      entries.add(
          new Entry(element.getName(), value, new Origin(Origin.Source.POM, placeOf(element))));
    }
    return entries;
  }

  private String placeOf(Xpp3Dom element) {
    if (element.getInputLocation() instanceof InputLocation location
        && location.getSource() != null
        && location.getSource().getLocation() != null) {
      return layout.show(Path.of(location.getSource().getLocation()))
          + ":"
          + location.getLineNumber();
    }
    return layout.show(project.getFile().toPath());
  }

  private boolean isTrue(String property) {
    return Boolean.parseBoolean(evaluate("${" + property + "}"));
  }

  /** As for any plugin, this sees properties that were set during the build, and unset is empty. */
  private String evaluate(String text) {
    try {
      return Objects.toString(evaluator.evaluate(text), "");
    } catch (ExpressionEvaluationException e) {
      throw new UserError("Could not expand " + text + " in the pom: " + e.getMessage());
    }
  }
}
