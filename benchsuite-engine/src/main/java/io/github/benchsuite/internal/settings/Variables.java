package io.github.benchsuite.internal.settings;

import io.github.benchsuite.internal.files.TextFile;
import io.github.benchsuite.internal.message.UserError;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The values for {@code ${NAME}}. They go into text that has already been parsed, and are never
 * expanded again, so none can change the structure of a file.
 */
final class Variables {
  private static final String BRACED =
      "\\$\\{(?:(?<name>[\\w.-]+)(?::-(?<fallback>(?:(?!\\$\\{)[^}])*+))?})?";

  /** How a source spells its variables. */
  enum Syntax {
    /** A password may hold two dollars, so they are an escape only before a brace. */
    BRACES("(?<escape>\\$)\\$\\{|" + BRACED + "|(?!)(?<bare>)"),
    /** Also {@code $NAME}. */
    WORKLOAD("(?<escape>\\$)\\$|" + BRACED + "|\\$(?<bare>[A-Za-z_]\\w*)");

    private final Pattern pattern;

    Syntax(String regex) {
      this.pattern = Pattern.compile(regex);
    }
  }

  private final Map<String, String> environment;
  private final Properties fromFiles = new Properties();
  private final Map<String, String> asTyped = new HashMap<>();
  private final Set<String> secrets = new HashSet<>();

  Variables(Map<String, String> environment) {
    this.environment = environment;
  }

  /** A later file beats an earlier one. */
  void load(Path file, String shownName) {
    try {
      fromFiles.load(new StringReader(TextFile.read(file, shownName)));
    } catch (IOException | IllegalArgumentException e) {
      throw new UserError(
          shownName + " is no properties file: " + e.getMessage() + " Write a backslash as two.");
    }
  }

  /** What the environment has under a name, unless that is blank. */
  Optional<String> fromEnvironment(String name) {
    return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
  }

  /** Expands text from a source. If it is {@code secret}, results will show it as it was typed. */
  String expand(String typed, Origin origin, boolean secret) {
    Syntax syntax =
        switch (origin.source()) {
          case SCENARIO -> Syntax.WORKLOAD;
          case COMMAND_LINE, FILE, FILE_FOR_MODULE -> Syntax.BRACES;
          case POM, POM_PROPERTY -> null;
        };
    if (syntax == null) {
      // Maven has expanded it.
      return typed;
    }
    Matcher reference = syntax.pattern.matcher(typed);
    StringBuilder text = new StringBuilder();
    while (reference.find()) {
      reference.appendReplacement(
          text, Matcher.quoteReplacement(valueOf(reference, origin, secret)));
    }
    String expanded = reference.appendTail(text).toString().strip();
    if (secret && !expanded.isEmpty() && !expanded.equals(typed)) {
      asTyped.put(expanded, typed);
    }
    return expanded;
  }

  /** Adds secrets that Maven has expanded. */
  void know(Set<String> values) {
    secrets.addAll(values);
  }

  /** What was expanded into secrets so far. */
  Settings.Expanded expanded() {
    return new Settings.Expanded(Map.copyOf(asTyped), Set.copyOf(secrets));
  }

  private String valueOf(Matcher reference, Origin origin, boolean secret) {
    if (reference.group("escape") != null) {
      return reference.group().substring(1);
    }
    String name =
        reference.group("name") != null ? reference.group("name") : reference.group("bare");
    if (name == null) {
      throw origin.error(
          "a variable is written ${NAME} or ${NAME:-default}, and not one inside another. For the characters ${ themselves, write $${.");
    }
    String value = environment.getOrDefault(name, fromFiles.getProperty(name));
    String fallback = reference.group("fallback");
    if (fallback != null && (value == null || value.isEmpty())) {
      return fallback;
    }
    if (value == null) {
      throw origin.error(
          name
              + " is not set. Set it in the environment or in one of the propertyFiles, or write ${"
              + name
              + ":-default}.");
    }
    if (secret) {
      secrets.add(value.strip());
    }
    return value;
  }
}
