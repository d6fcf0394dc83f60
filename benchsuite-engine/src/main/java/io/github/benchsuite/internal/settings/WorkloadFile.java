package io.github.benchsuite.internal.settings;

import io.github.benchsuite.internal.files.TextFile;
import io.github.benchsuite.internal.message.Literals;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.message.UserError;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * A YAML file of bindings and scenarios. It is read as a tree of text, so it can build no object.
 */
final class WorkloadFile {
  private static final String BINDINGS = "bindings";
  private static final String SCENARIOS = "scenarios";
  private static final List<String> SECTIONS = List.of(BINDINGS, SCENARIOS, "description");

  /** Some have been used by the time that this file is read, and the others are not about a run. */
  private static final Set<Setting<?>> NOT_IN_A_SCENARIO =
      Set.of(Setting.WORKLOAD, Setting.SCENARIO, Setting.CONFIG_FILE, Setting.PROPERTY_FILES);

  private final String shownName;
  private final Map<String, Node> sections = new HashMap<>();

  private WorkloadFile(String shownName) {
    this.shownName = shownName;
  }

  static WorkloadFile read(Path path, String shownName) {
    WorkloadFile file = new WorkloadFile(shownName);
    file.mappingOf(file.parse(TextFile.read(path, shownName)), "The file")
        .forEach(file::addSection);
    if (file.sections.isEmpty()) {
      throw new UserError(shownName + " is empty. Give it bindings, scenarios or both.");
    }
    return file;
  }

  List<WorkloadSettings.Chain> bindings(Variables variables) {
    List<WorkloadSettings.Chain> chains = new ArrayList<>();
    mappingOf(sections.get(BINDINGS), BINDINGS)
        .forEach(
            (name, pair) -> {
              Origin origin = originOf(pair.getKeyNode());
              String typed = textOf(pair.getValueNode(), "the binding " + name);
              chains.add(
                  new WorkloadSettings.Chain(
                      name, variables.expand(typed, origin, false), typed, origin.place()));
            });
    return chains;
  }

  /** The settings of the scenario that is wanted, else of the default one, if the file has any. */
  List<Entry> scenario(Optional<Entry> wanted) {
    Map<String, NodeTuple> all = mappingOf(sections.get(SCENARIOS), SCENARIOS);
    if (all.isEmpty() && wanted.isEmpty()) {
      return List.of();
    }
    String name = wanted.map(Entry::text).orElse("default");
    return all.entrySet().stream()
        .filter(each -> each.getKey().equalsIgnoreCase(name))
        .findFirst()
        .map(each -> settingsIn(each.getValue().getValueNode()))
        .orElseThrow(
            () ->
                new UserError(
                    shownName
                        + " has no scenario \""
                        + name
                        + "\". "
                        + (all.isEmpty()
                            ? "It has none, so remove the scenario setting."
                            : "Name one with the scenario setting. "
                                + Suggestions.offer(name, all.keySet()))));
  }

  private List<Entry> settingsIn(Node command) {
    Origin origin = originOf(command);
    List<String> words =
        new Entry("A scenario", new Entry.Text(textOf(command, "a scenario")), origin)
            .parse(Literals::arguments);
    if (words.isEmpty() || !words.get(0).equalsIgnoreCase("run")) {
      throw origin.error("a scenario is one command, such as: run driver=stdout cycles=5");
    }
    List<Entry> entries = new ArrayList<>();
    for (String word : words.subList(1, words.size())) {
      String[] halves = word.split("=", 2);
      if (halves.length < 2 || halves[0].isEmpty()) {
        throw origin.error(
            "\"" + word + "\" is no setting. Write NAME=VALUE, with no spaces, or quote it.");
      }
      Entry entry = Entry.ofProperty(halves[0], halves[1], origin);
      if (entry.setting().filter(NOT_IN_A_SCENARIO::contains).isPresent()) {
        throw origin.error(
            "a scenario cannot set " + entry.name() + ". Set it on the command line.");
      }
      entries.add(entry);
    }
    return entries;
  }

  private @Nullable Node parse(String text) {
    try {
      return new Yaml(new LoaderOptions()).compose(new StringReader(text));
    } catch (MarkedYAMLException e) {
      throw new UserError(
          shownName
              + ":"
              + (e.getProblemMark().getLine() + 1)
              + ": this is not valid YAML: "
              + e.getProblem()
              + ".");
    } catch (YAMLException e) {
      throw new UserError(shownName + " cannot be read as YAML: " + e.getMessage() + ".");
    }
  }

  private void addSection(String name, NodeTuple pair) {
    String section = name.toLowerCase(Locale.ROOT);
    Origin origin = originOf(pair.getKeyNode());
    if (!SECTIONS.contains(section)) {
      throw origin.error(
          "a workload has no section \"" + name + "\". " + Suggestions.offer(name, SECTIONS));
    }
    if (sections.put(section, pair.getValueNode()) != null) {
      throw origin.error(name + " is there twice. Keep one.");
    }
  }

  private Map<String, NodeTuple> mappingOf(@Nullable Node node, String what) {
    Map<String, NodeTuple> byName = new LinkedHashMap<>();
    if (node == null || node.getTag().equals(Tag.NULL)) {
      return byName;
    }
    if (!(node instanceof MappingNode mapping)) {
      throw originOf(node)
          .error(what + " must hold lines such as \"name: value\", with a space after the colon.");
    }
    for (NodeTuple pair : mapping.getValue()) {
      String name = textOf(pair.getKeyNode(), "a name");
      if (byName.put(name, pair) != null) {
        throw originOf(pair.getKeyNode()).error(name + " is there twice. Keep one.");
      }
    }
    return byName;
  }

  private String textOf(Node node, String what) {
    if (node instanceof ScalarNode scalar) {
      return scalar.getValue().strip();
    }
    throw originOf(node).error(what + " must be one piece of text, not a list or a table.");
  }

  private Origin originOf(Node node) {
    return new Origin(
        Origin.Source.SCENARIO, shownName + ":" + (node.getStartMark().getLine() + 1));
  }
}
