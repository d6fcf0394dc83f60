package io.github.benchsuite.internal.discover;

import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.files.FileGlob;
import io.github.benchsuite.internal.message.UserError;
import java.io.File;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;

/** The classes of a module, by their binary names. */
public final class ClassNames {
  /** Anonymous and local classes, the descriptors of packages and modules, and JMH's stubs. */
  private static final Pattern NEVER_A_SUITE =
      Pattern.compile("\\$\\d|-info$|^META-INF|_jmh(Test|Type(_B\\d)?)$");

  private ClassNames() {}

  static List<String> ofTests(List<Path> testClasspath) {
    return in(testClasspath.get(0));
  }

  /** The test classes and the main ones, if JMH is on the classpath, and otherwise none. */
  public static List<String> forJmh(List<Path> testClasspath) {
    return hasJmh(testClasspath)
        ? testClasspath.stream().limit(2).flatMap(entry -> in(entry).stream()).distinct().toList()
        : List.of();
  }

  /** The packages of what the project builds itself: its folders, and its siblings' fresh jars. */
  public static Set<String> ownPackages(List<Path> testClasspath) {
    return testClasspath.stream()
        .filter(
            entry ->
                Files.isDirectory(entry)
                    || entry.endsWith(Path.of("target").resolve(entry.getFileName())))
        .flatMap(entry -> in(entry).stream())
        .map(ClassNames::packageOf)
        .collect(toSet());
  }

  public static String packageOf(String className) {
    return className.substring(0, className.lastIndexOf('.') + 1);
  }

  private static boolean hasJmh(List<Path> classpath) {
    try (URLClassLoader finder =
        new URLClassLoader(
            FileUtils.toURLs(classpath.stream().map(Path::toFile).toArray(File[]::new)), null)) {
      return finder.findResource("org/openjdk/jmh/annotations/Benchmark.class") != null;
    } catch (IOException e) {
      throw new UserError("look for JMH on the test classpath", e);
    }
  }

  /** The main classes are a jar when they are those of a release. */
  private static List<String> in(Path entry) {
    if (!Files.isRegularFile(entry)) {
      return below(entry);
    }
    try (FileSystem jar = FileSystems.newFileSystem(entry)) {
      return below(jar.getPath("/"));
    } catch (IOException e) {
      throw new UserError("list the classes in " + entry, e);
    }
  }

  private static List<String> below(Path folder) {
    return FileGlob.below(folder, file -> file.toString().endsWith(".class")).stream()
        .map(file -> FilenameUtils.removeExtension(folder.relativize(file).toString()))
        .map(path -> path.replace(folder.getFileSystem().getSeparator(), "."))
        .filter(NEVER_A_SUITE.asPredicate().negate())
        .sorted()
        .toList();
  }
}
