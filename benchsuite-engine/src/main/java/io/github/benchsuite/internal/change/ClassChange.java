package io.github.benchsuite.internal.change;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How one class differs between two sides, by what it takes for that to affect a run.
 *
 * @param methods the signatures of those whose code differs, or that only one side has. They act
 *     when they are entered.
 * @param members whether it has other fields or methods, which reflection can see
 * @param fields whether its fields differ, which acts once the class is initialized
 * @param actsWhenLoaded whether only one side has it, or it has other supertypes, modifiers,
 *     annotations or overrides. The JIT's view of the class hierarchy depends on those.
 */
record ClassChange(Set<String> methods, boolean members, boolean fields, boolean actsWhenLoaded) {
  private static final ClassChange NONE = new ClassChange(Set.of(), false, false, false);

  /** Compares the class of a name. It is empty if no difference can affect a run. */
  static Optional<ClassChange> of(String name, ParsedClasses old, ParsedClasses today)
      throws IOException {
    Optional<ClassParts> before = partsOf(name, old);
    Optional<ClassParts> after = partsOf(name, today);
    Set<String> signatures =
        Stream.concat(before.stream(), after.stream())
            .flatMap(parts -> parts.bodies().keySet().stream())
            .collect(toSet());
    if (before.isEmpty() || after.isEmpty()) {
      return Optional.of(new ClassChange(signatures, true, true, true));
    }
    Set<String> methods = new HashSet<>();
    boolean fields = !before.get().fields().equals(after.get().fields());
    boolean members = fields;
    boolean actsWhenLoaded = !before.get().header().equals(after.get().header());
    for (String signature : signatures) {
      String then = before.get().declarations().get(signature);
      String now = after.get().declarations().get(signature);
      if (then == null || now == null) {
        members = true;
        actsWhenLoaded |= overrides(name, signature, then == null ? today : old);
      } else {
        actsWhenLoaded |= !then.equals(now);
      }
      if (!Objects.equals(
          before.get().bodies().get(signature), after.get().bodies().get(signature))) {
        methods.add(signature);
      }
    }
    return Optional.of(new ClassChange(methods, members, fields, actsWhenLoaded))
        .filter(change -> !change.equals(NONE));
  }

  private static Optional<ClassParts> partsOf(String name, ParsedClasses side) throws IOException {
    return side.classpath()
        .classBytes(name)
        .flatMap(bytes -> ParsedClasses.read(bytes, 0))
        .map(ClassParts::of);
  }

  private static boolean overrides(String name, String signature, ParsedClasses side) {
    return side.get(name).stream()
        .anyMatch(
            type ->
                type.methods.stream()
                    .filter(method -> ParsedClasses.signatureOf(method).equals(signature))
                    .anyMatch(method -> side.mayOverride(type, method)));
  }
}
