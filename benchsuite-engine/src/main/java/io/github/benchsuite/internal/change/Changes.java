package io.github.benchsuite.internal.change;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.agent.watch.Observation;
import io.github.benchsuite.internal.agent.watch.Watchlist;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;
import org.objectweb.asm.Type;

/** What differs between the classpaths of two sides, as far as it can affect a run. */
public final class Changes {
  /** What a row has used if it lists or scans a whole jar or folder. */
  private static final String WHOLE_CLASSPATH = "the classpath";

  private final ParsedClasses old;
  private final ParsedClasses today;
  private final Map<String, ClassChange> classes = new HashMap<>();

  /** The resources and class files that differ, or that only one side has. */
  private final Set<String> files = new HashSet<>();

  /** For each jar or folder, the first that is known to be the same. */
  private final Map<Path, Path> originals = new HashMap<>();

  /** Compares two classpaths, which must stay open while this is in use. */
  public Changes(Classpath oldClasspath, Classpath todaysClasspath) throws IOException {
    this.old = new ParsedClasses(oldClasspath);
    this.today = new ParsedClasses(todaysClasspath);
    Set<String> names = new HashSet<>(oldClasspath.fileNames());
    names.addAll(todaysClasspath.fileNames());
    for (String file : names) {
      compare(
          file, distinct(oldClasspath.copiesOf(file)), distinct(todaysClasspath.copiesOf(file)));
    }
  }

  public boolean isEmpty() {
    return files.isEmpty();
  }

  /** Returns what a fork of either side must watch. */
  public Watchlist watchlist() throws IOException {
    Set<String> methods = new HashSet<>();
    Set<String> reflected = new HashSet<>();
    classes.forEach(
        (name, change) -> {
          change.methods().forEach(signature -> methods.add(Watchlist.key(name, signature)));
          if (change.fields() && !change.actsWhenLoaded()) {
            methods.add(Watchlist.key(name, Watchlist.INITIALIZER));
          }
          if (change.members() && !change.actsWhenLoaded()) {
            reflected.add(name);
          }
        });
    Set<String> roots = new HashSet<>();
    for (ParsedClasses side : List.of(old, today)) {
      for (Path root : side.classpath().roots()) {
        roots.add(root.toString());
        roots.add(root.toFile().getCanonicalPath());
      }
    }
    return new Watchlist(methods, reflected, files, roots);
  }

  /** Returns the changed methods, classes and resources that a fork used, as users name them. */
  public Set<String> usedIn(Observation seen) {
    Set<String> used = new TreeSet<>();
    for (String method : seen.entered()) {
      String owner = Watchlist.ownerOf(method);
      String signature = method.substring(owner.length() + 1);
      used.add(isChanged(owner, signature) ? nameOf(owner, signature) : nameOf(owner));
    }
    Stream.concat(
            seen.reflected().stream(),
            seen.loaded().stream()
                .filter(name -> of(name).filter(ClassChange::actsWhenLoaded).isPresent()))
        .forEach(name -> used.add(nameOf(name)));
    seen.lookedUp().forEach(file -> used.add(file.isEmpty() ? WHOLE_CLASSPATH : file));
    return used;
  }

  /**
   * Returns the classes that only one side's fork loaded, if it also loaded a changed class.
   * Verifying a method loads classes although it is never entered, and the JIT then compiles other
   * code with them in mind.
   */
  public Set<String> loadedByOneSide(Observation before, Observation after) {
    Set<String> then = Set.copyOf(before.loaded());
    Set<String> now = Set.copyOf(after.loaded());
    Set<String> names = new TreeSet<>();
    if (Stream.concat(then.stream(), now.stream()).anyMatch(classes::containsKey)) {
      Stream.concat(then.stream(), now.stream())
          .filter(name -> then.contains(name) != now.contains(name))
          .filter(name -> today.classpath().hasClass(name) && !Reachability.isHarness(name))
          .forEach(name -> names.add(nameOf(name)));
    }
    return names;
  }

  /** Returns today's changed methods, as users name them, except for those in a folder of tests. */
  public Set<String> methodsOutside(Path testClasses) {
    Set<String> names = new TreeSet<>();
    classes.forEach(
        (name, change) -> {
          List<Classpath.Copy> copies = today.classpath().copiesOf(name + Classpath.CLASS_SUFFIX);
          if (!copies.isEmpty()
              && !copies.get(0).root().equals(testClasses)
              && !Reachability.isStub(name)) {
            today.get(name).stream()
                .flatMap(type -> type.methods.stream())
                .filter(method -> method.instructions.size() > 0)
                .map(ParsedClasses::signatureOf)
                .filter(change.methods()::contains)
                .forEach(signature -> names.add(nameOf(name, signature)));
          }
        });
    return names;
  }

  /** Returns the changed methods as a stack names them, such as {@code demo.Parser.parse}. */
  public Set<String> methodsInStacks() {
    Set<String> names = new HashSet<>();
    classes.forEach(
        (name, change) ->
            change.methods().stream()
                .map(signature -> signature.substring(0, signature.lastIndexOf('(')))
                .forEach(method -> names.add(nameOf(name) + "." + method)));
    return names;
  }

  /** Returns what a benchmark could call on the old side, or on today's. */
  public Reachability reachability(boolean ofOldSide) {
    return new Reachability(ofOldSide ? old : today, this);
  }

  Optional<ClassChange> of(String className) {
    return Optional.ofNullable(classes.get(className));
  }

  Set<String> classNames() {
    return classes.keySet();
  }

  boolean isChanged(String owner, String signature) {
    return of(owner).filter(change -> change.methods().contains(signature)).isPresent();
  }

  /** A JVM loads the first class of a name, while code can ask for all resources of one. */
  private void compare(String file, List<Classpath.Copy> before, List<Classpath.Copy> after)
      throws IOException {
    Optional<String> className = Classpath.classIn(file);
    if (className.isEmpty()) {
      if (!areAlike(file, before, after)) {
        files.add(file);
      }
    } else if (!areAlike(
        file, before.stream().limit(1).toList(), after.stream().limit(1).toList())) {
      ClassChange.of(className.get(), old, today)
          .ifPresent(
              change -> {
                classes.put(className.get(), change);
                files.add(file);
              });
    }
  }

  private boolean areAlike(String file, List<Classpath.Copy> before, List<Classpath.Copy> after)
      throws IOException {
    boolean alike = before.size() == after.size();
    for (int i = 0; alike && i < before.size(); i++) {
      alike = areAlike(file, before.get(i), after.get(i));
    }
    return alike;
  }

  private boolean areAlike(String file, Classpath.Copy before, Classpath.Copy after)
      throws IOException {
    if (originalOf(before.root()).equals(originalOf(after.root()))) {
      return true;
    }
    if (BuildTimes.mayBeIn(file)) {
      return BuildTimes.removedFrom(before.bytes()).equals(BuildTimes.removedFrom(after.bytes()));
    }
    try (InputStream then = before.content().get();
        InputStream now = after.content().get()) {
      return IOUtils.contentEquals(then, now);
    }
  }

  /** An old side may have a jar twice: its own copy, and today's for the benchmarks. */
  private List<Classpath.Copy> distinct(List<Classpath.Copy> copies) throws IOException {
    Map<Path, Classpath.Copy> byOriginal = new LinkedHashMap<>();
    for (Classpath.Copy copy : copies) {
      byOriginal.putIfAbsent(originalOf(copy.root()), copy);
    }
    return List.copyOf(byOriginal.values());
  }

  /** Comparing two jars as a whole spares a look at each of their files. */
  private Path originalOf(Path root) throws IOException {
    if (!originals.containsKey(root)) {
      Path original = root;
      for (Path known : Set.copyOf(originals.values())) {
        if (Files.isRegularFile(root)
            && Files.isRegularFile(known)
            && PathUtils.fileContentEquals(root, known)) {
          original = known;
        }
      }
      originals.put(root, original);
    }
    return requireNonNull(originals.get(root));
  }

  private static String nameOf(String className) {
    return className.replace('/', '.');
  }

  /** Returns a name such as {@code demo.Parser.parse(String, int)}. */
  private static String nameOf(String owner, String signature) {
    int open = signature.lastIndexOf('(');
    return nameOf(owner)
        + "."
        + signature.substring(0, open)
        + Stream.of(Type.getArgumentTypes(signature.substring(open)))
            .map(type -> type.getClassName().replaceFirst(".*\\.", ""))
            .collect(joining(", ", "(", ")"));
  }
}
