package io.github.benchsuite.internal.oldcode;

import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.change.Classpath;
import io.github.benchsuite.internal.files.TempFolder;
import io.github.benchsuite.internal.git.Repository;
import io.github.benchsuite.internal.git.StagedTree;
import io.github.benchsuite.internal.host.Code;
import io.github.benchsuite.internal.host.ProjectCopy;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.settings.Reference;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * Puts today's benchmarks on old code, as a clean build of the two together would. Today's compiled
 * classes will not always do, since a compiler copies parts of the code under test into them.
 *
 * @param suites the binary names of the benchmarks' classes
 */
public record TodaysBenchmarks(CleanBuilds clean, Code today, Set<String> suites) {
  /**
   * Today's benchmarks with a commit's code.
   *
   * @param withNewCode the suites that hold generated code, a constant or an inline function which
   *     the commit lacks. The change may lie in just that, so the commit's own benchmarks are the
   *     better old side.
   * @param unfit the suites that hold code which differs in the commit, and must not run there
   * @param whyUnfit what kept those from being compiled against the commit's
   */
  public record OnCommit(
      Code code, Set<String> withNewCode, Set<String> unfit, Optional<String> whyUnfit) {}

  /** Puts them on a commit, whose own build gave {@code old}. */
  public OnCommit onCommit(String commit, Code old) {
    Code plain =
        new Code(
            today.testClasses(),
            Stream.concat(old.rest().stream(), clean.builds().testLibraries().stream()).toList());
    if (old.hasSameTestsAs(today)) {
      return new OnCommit(plain, Set.of(), Set.of(), Optional.empty());
    }
    String label = Run.abbreviate(commit);
    try (Classpath tests = Classpath.of(List.of(today.testClasses()));
        Classpath oldTests = Classpath.of(List.of(old.testClasses()))) {
      Set<String> edited = suitesEditedSince(commit, tests, oldTests);
      Map<String, ClassFile> ofEdited = ClassFile.reachedFrom(internalNames(edited), tests);
      InlinedCode inlined = inlinedInto(ofEdited.values(), plain);
      Path classes = today.testClasses();
      Optional<String> whyUnfit = Optional.empty();
      try {
        classes = compileAgainst(inlined, "on-" + label, false).testClasses();
      } catch (UserError e) {
        whyUnfit = Optional.ofNullable(e.getMessage());
      }
      if (edited.size() < suites.size()) {
        // The commit's own build has compiled the other suites' very sources against its code.
        classes = clean.staged().overlay("tests-on-" + label, classes, oldTests, ofEdited.keySet());
      }
      return new OnCommit(
          new Code(classes, plain.rest()),
          inlined.hasNew() || hasOtherGeneratedCode(ofEdited, tests, oldTests) ? edited : Set.of(),
          whyUnfit.isPresent() ? edited : Set.of(),
          whyUnfit);
    } catch (IOException e) {
      throw new UserError("put today's benchmarks on commit " + label, e);
    }
  }

  /** Returns the classpath for this tree with another version of a dependency, or of the module. */
  public Code onVersion(Reference.Dependency dependency) {
    Code plain = new Code(today.testClasses(), clean.builds().swap(dependency, today));
    boolean keepsMain = plain.mainClasses().equals(today.mainClasses());
    int own = keepsMain ? 2 : 1;
    try (Classpath classes = Classpath.of(plain.classpath().subList(0, own))) {
      Collection<ClassFile> users =
          ClassFile.reachedFrom(keepsMain ? classes.classNames() : internalNames(suites), classes)
              .values();
      Code compiled = compileAgainst(inlinedInto(users, plain), "on-other-version", keepsMain);
      return Code.of(
          Stream.concat(
                  compiled.classpath().stream().limit(own), plain.classpath().stream().skip(own))
              .toList());
    } catch (IOException e) {
      throw new UserError("put today's benchmarks on " + dependency, e);
    }
  }

  private InlinedCode inlinedInto(Collection<ClassFile> users, Code old) throws IOException {
    List<Path> sources = clean.builds().files().inputFiles();
    try (Classpath now = Classpath.of(users.isEmpty() ? List.of() : today.entriesNotIn(old));
        Classpath then = Classpath.of(users.isEmpty() ? List.of() : old.entriesNotIn(today))) {
      return new InlinedCode(now, then, users, sources);
    }
  }

  /**
   * Builds this tree against the old constants and inline functions, if it holds any that differ.
   */
  private Code compileAgainst(InlinedCode inlined, String name, boolean withMain)
      throws IOException {
    if (inlined.changedClasses().isEmpty()) {
      return today;
    }
    String why =
        "Today's benchmarks hold constants or inline functions of "
            + Suggestions.few(inlined.changedClasses())
            + ", which differ on the old side.";
    clean.console().info(why + " Compiling them against the old ones in a temporary folder");
    try (TempFolder folder = TempFolder.named("overrides")) {
      inlined.writeOverrides(folder.path());
      return clean.ofWorkTree(
          name, Optional.of(new ProjectCopy.Overrides(folder.path(), withMain)));
    } catch (UserError e) {
      throw new UserError(why + " They cannot be compiled against those. " + e.getMessage());
    }
  }

  /**
   * Returns the suites that are new, or that lead to a test class whose source was edited. A class
   * file names its source without a folder, so any file of that name counts.
   */
  private Set<String> suitesEditedSince(String commit, Classpath tests, Classpath oldTests)
      throws IOException {
    Repository repository = clean.repository();
    Set<String> editedFiles =
        StagedTree.changesSince(
                repository, commit, repository.pathsOf(clean.builds().files().inputs()))
            .stream()
            .filter(StagedTree.Change::edited)
            .map(change -> FilenameUtils.getName(change.newPath()))
            .collect(toSet());
    Set<String> edited = new HashSet<>();
    for (String suite : suites) {
      List<String> name = internalNames(Set.of(suite));
      if (!name.stream().allMatch(oldTests::hasClass)
          || ClassFile.reachedFrom(name, tests).values().stream()
              .anyMatch(type -> editedFiles.contains(type.sourceFile()))) {
        edited.add(suite);
      }
    }
    return edited;
  }

  /** Whether one of some test classes has no source in the project, and differs in the commit. */
  private boolean hasOtherGeneratedCode(
      Map<String, ClassFile> classes, Classpath now, Classpath then) throws IOException {
    Set<String> written = new HashSet<>();
    clean
        .builds()
        .files()
        .inputFiles()
        .forEach(file -> written.add(String.valueOf(file.getFileName())));
    for (Map.Entry<String, ClassFile> type : classes.entrySet()) {
      byte[] bytes = now.classBytes(type.getKey()).orElseThrow();
      if (!written.contains(type.getValue().sourceFile())
          && !Arrays.equals(bytes, then.classBytes(type.getKey()).orElse(bytes))) {
        return true;
      }
    }
    return false;
  }

  private static List<String> internalNames(Set<String> binaryNames) {
    return binaryNames.stream().map(name -> name.replace('.', '/')).toList();
  }
}
