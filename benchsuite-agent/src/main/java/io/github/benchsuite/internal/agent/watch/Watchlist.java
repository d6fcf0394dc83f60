package io.github.benchsuite.internal.agent.watch;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What a fork is to watch. Classes have their internal names, such as {@code demo/Parser}.
 *
 * @param methods those whose entry counts as a use, each as {@link #key} spells it
 * @param reflected the classes for which it counts that reflection looks at their members
 * @param files the classes and resources for which it counts that they are looked up or read
 * @param roots the jars and folders of the classpath, as absolute paths
 */
public record Watchlist(
    Set<String> methods, Set<String> reflected, Set<String> files, Set<String> roots) {
  /** The name and descriptor of a static initializer. A watched class that has none gets one. */
  public static final String INITIALIZER = "<clinit>()V";

  /** Returns the key of a method, such as {@code demo/Parser.parse(I)V}. */
  public static String key(String owner, String nameAndDescriptor) {
    return owner.concat(".").concat(nameAndDescriptor);
  }

  /** Returns the class in the key of a method. */
  public static String ownerOf(String key) {
    return key.substring(0, key.indexOf('.'));
  }

  public void write(Path file) throws IOException {
    try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      for (Set<String> names : List.of(methods, reflected, files, roots)) {
        out.writeInt(names.size());
        for (String name : names) {
          out.writeUTF(name);
        }
      }
    }
  }

  static Watchlist read(String file) throws IOException {
    try (var in = new DataInputStream(new BufferedInputStream(new FileInputStream(file)))) {
      return new Watchlist(readNames(in), readNames(in), readNames(in), readNames(in));
    }
  }

  private static Set<String> readNames(DataInputStream in) throws IOException {
    Set<String> names = new HashSet<>();
    for (int left = in.readInt(); left > 0; left--) {
      names.add(in.readUTF());
    }
    return names;
  }
}
