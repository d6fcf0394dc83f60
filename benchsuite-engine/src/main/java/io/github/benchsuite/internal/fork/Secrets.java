package io.github.benchsuite.internal.fork;

import static io.github.benchsuite.internal.message.Passwords.HIDDEN;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.benchsuite.internal.message.Credentials;
import io.github.benchsuite.internal.message.Passwords;
import io.github.benchsuite.internal.settings.Settings;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/**
 * Keeps secrets out of what a run records. It knows those that the forks were given, wherever they
 * turn up, and any other by its {@linkplain Passwords form}.
 */
public final class Secrets {
  private static final Pattern SECRET_NAME =
      Pattern.compile("(?i)pass|pwd|secret|token|key|credential|auth(?!or(?!iz))|private|cookie");

  /**
   * Only its end counts: key-size or max-tokens says how the numbers were made, and is compared.
   */
  private static final Pattern SECRET_FLAG =
      Pattern.compile("(?i)(pass|password|passwd|pwd|secret|token|key|credentials?|auth|cookie)$");

  private static final Pattern CREDENTIALS_IN_URL = Pattern.compile("://[^/\\s]*@");

  /** The JVM prints these as it starts, and they hold properties of any kind. */
  private static final Set<String> OPTION_VARIABLES =
      Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  private static final Set<String> SHELL_FOLDERS = Set.of("PWD", "OLDPWD");

  /** A shorter value, such as {@code true}, turns up in ordinary text by chance. */
  private static final int MIN_LENGTH = 6;

  private final Map<String, String> environment;

  private final Settings.Expanded expanded;

  /** The name that is shown for each participant whose own name holds a password. */
  private final Map<String, String> shownNames;

  /** For forks that run in this environment. */
  public Secrets(Map<String, String> environment, Settings.Expanded expanded) {
    this(environment, expanded, Map.of());
  }

  private Secrets(
      Map<String, String> environment, Settings.Expanded expanded, Map<String, String> shownNames) {
    this.shownNames = shownNames;
    this.expanded = expanded;
    this.environment = Map.copyOf(environment);
  }

  /** JVM arguments, with any value hidden that looks secret or came from the environment. */
  public List<String> redact(List<String> jvmArgs) {
    return jvmArgs.stream()
        .map(argument -> expanded.asTyped().getOrDefault(argument, argument))
        .map(
            argument ->
                hasSecretValue(argument)
                    ? nameOf(argument) + "=" + HIDDEN
                    : Passwords.hide(argument))
        .toList();
  }

  /** Hides the secrets of the environment and of these arguments wherever they appear in text. */
  String scrub(String text, List<String> jvmArgs) {
    return scrubber(jvmArgs).apply(text);
  }

  /** Returns a function that hides these secrets, and those in some JVM arguments, in any text. */
  UnaryOperator<String> scrubber(List<String> jvmArgs) {
    Set<String> secrets = new HashSet<>(expanded.values());
    environment.forEach(
        (name, value) -> {
          if (OPTION_VARIABLES.contains(name)) {
            secrets.add(value);
            secrets.addAll(secretValues(List.of(value.split("\\s+", -1))));
          } else if (looksSecret(name, value) && !SHELL_FOLDERS.contains(name)) {
            secrets.add(value);
          }
        });
    secrets.addAll(secretValues(jvmArgs));
    Stream.of(expanded.values(), environment.values(), jvmArgs)
        .flatMap(Collection::stream)
        .flatMap(Secrets::passwordsIn)
        .forEach(secrets::add);
    // Longest first, or hiding a short one could leave the rest of a longer one readable.
    List<String> longestFirst =
        secrets.stream()
            .filter(secret -> secret.length() >= MIN_LENGTH)
            .flatMap(Secrets::spellings)
            .filter(spelling -> spelling.length() >= MIN_LENGTH)
            .distinct()
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList();
    return text ->
        shownNames.containsKey(text)
            ? shownNames.get(text)
            : Passwords.hide(
                longestFirst.stream()
                    .reduce(
                        Credentials.hide(text, HIDDEN),
                        (scrubbed, secret) -> scrubbed.replace(secret, HIDDEN)));
  }

  /**
   * Returns these secrets together with those of one benchmark.
   *
   * @param values its points, each as {@code axis=label}
   * @param participants the name to show for each
   */
  Secrets with(Map<String, String> flags, List<String> values, Map<String, String> participants) {
    Set<String> known = new HashSet<>(expanded.values());
    flags.forEach(
        (name, value) -> {
          if (isSecretFlag(name, value)) {
            known.add(value);
          }
        });
    Stream.of(flags.values(), values, participants.keySet())
        .flatMap(Collection::stream)
        .flatMap(Secrets::passwordsIn)
        .forEach(known::add);
    Map<String, String> renamed = new HashMap<>(participants);
    renamed.keySet().removeIf(name -> !Passwords.areIn(name));
    return new Secrets(environment, new Settings.Expanded(expanded.asTyped(), known), renamed);
  }

  /** A task benchmark's flags, as they may be shown. */
  public Map<String, String> redactFlags(Map<String, String> flags) {
    Map<String, String> shown = new LinkedHashMap<>(flags);
    shown.replaceAll((name, value) -> isSecretFlag(name, value) ? HIDDEN : scrub(value, List.of()));
    return shown;
  }

  private static boolean isSecretFlag(String name, String value) {
    // A URL's user without a password may be a token.
    return SECRET_FLAG.matcher(name).find()
        || Passwords.isOne(name, value)
        || (value.matches("(?i)bearer \\S+") && !Passwords.areIn(value))
        || (CREDENTIALS_IN_URL.matcher(value).find() && !Passwords.areIn(value));
  }

  /** Leaves out one that the rest shows anyway, as {@code postgres://ann:postgres@db} does. */
  private static Stream<String> passwordsIn(String value) {
    return Passwords.in(value).stream()
        .filter(password -> !Passwords.hide(value).contains(password));
  }

  /** A driver may echo a secret decoded, or encoded for a URL or for JSON. */
  private static Stream<String> spellings(String secret) {
    String decoded;
    try {
      decoded = URLDecoder.decode(secret.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException notEncoded) {
      decoded = secret;
    }
    String encoded = URLEncoder.encode(secret, UTF_8);
    return Stream.of(
        secret,
        decoded,
        encoded,
        encoded.replace("+", "%20"),
        StringEscapeUtils.escapeJava(secret));
  }

  private static List<String> secretValues(List<String> jvmArgs) {
    return jvmArgs.stream()
        .filter(Secrets::carriesUsersText)
        .filter(argument -> looksSecret(nameOf(argument), valueOf(argument)))
        .map(Secrets::valueOf)
        .toList();
  }

  private boolean hasSecretValue(String argument) {
    if (!carriesUsersText(argument)) {
      return false;
    }
    String value = valueOf(argument);
    return looksSecret(nameOf(argument), value)
        || environment.values().stream()
            .anyMatch(set -> set.length() >= MIN_LENGTH && value.contains(set))
        || OPTION_VARIABLES.stream()
            .anyMatch(name -> environment.getOrDefault(name, "").contains(nameOf(argument)));
  }

  /** Tuning flags are left as they are: they say how the numbers were made. */
  private static boolean carriesUsersText(String argument) {
    return argument.matches("(?s)(-D|-javaagent:|-agentlib:|-agentpath:|-XX:On\\w*Error).*=.*");
  }

  private static boolean looksSecret(String name, String value) {
    return SECRET_NAME.matcher(name).find()
        || CREDENTIALS_IN_URL.matcher(value).find()
        || (value.contains("=")
            && SECRET_NAME.matcher(value.substring(0, value.lastIndexOf('='))).find());
  }

  private static String nameOf(String argument) {
    return argument.substring(0, argument.indexOf('='));
  }

  private static String valueOf(String argument) {
    return argument.substring(argument.indexOf('=') + 1);
  }
}
