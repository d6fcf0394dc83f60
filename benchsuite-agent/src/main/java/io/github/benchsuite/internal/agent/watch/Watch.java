package io.github.benchsuite.internal.agent.watch;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The one watch of this JVM, from before its main method. */
public final class Watch {
  private static final String NATIVE_CODE = "calls native code";

  /** The JDK's classes that are loaded only to run something that cannot be watched. */
  private static final Map<String, String> TELLTALE_CLASSES =
      Map.of(
          "java.lang.ProcessImpl", "starts a process",
          "java.lang.foreign.Linker", NATIVE_CODE,
          "jdk.incubator.foreign.CLinker", NATIVE_CODE);

  /** These make the JVM resolve the classpath in another way than the controller did. */
  private static final List<String> LOADER_PROPERTIES =
      List.of(
          "java.system.class.loader", "jdk.util.jar.version", "jdk.util.jar.enableMultiRelease");

  private static @Nullable Watch current;

  final Set<String> entered = ConcurrentHashMap.newKeySet();
  final FileLookups files;
  private final Set<String> reflected = ConcurrentHashMap.newKeySet();
  private final Watchlist list;
  private final Instrumentation jvm;
  private final WatchedMethods methods;
  private final JdkHooks jdk;
  private volatile boolean loadedNativeLibrary;

  private Watch(Watchlist list, Instrumentation jvm) {
    this.list = list;
    this.jvm = jvm;
    this.files = new FileLookups(list.roots(), list.files());
    this.methods = new WatchedMethods(list.methods());
    this.jdk = new JdkHooks(list);
  }

  /** Starts watching what the {@link Watchlist} in a file names. */
  public static void start(String file, Instrumentation jvm)
      throws IOException, UnmodifiableClassException {
    Watch watch = new Watch(Watchlist.read(file), jvm);
    current = watch;
    watch.jdk.install(jvm);
    jvm.addTransformer(watch.methods);
  }

  public static Watch current() {
    return requireNonNull(current);
  }

  /** Returns what this JVM has done so far. */
  public Observation observe() {
    List<String> loaded = new ArrayList<>();
    List<String> obstacles = new ArrayList<>(jdk.obstacles());
    for (Class<?> type : jvm.getAllLoadedClasses()) {
      if (type.getClassLoader() == ClassLoader.getSystemClassLoader()) {
        if (!type.isHidden() && !type.isArray()) {
          loaded.add(internalName(type));
        }
      } else if (TELLTALE_CLASSES.containsKey(type.getName())) {
        obstacles.add(TELLTALE_CLASSES.get(type.getName()));
      }
    }
    for (String name : loaded) {
      if (methods.missed(name)) {
        obstacles.add("uses " + name.replace('/', '.') + ", which could not be instrumented");
      }
    }
    for (String property : LOADER_PROPERTIES) {
      if (System.getProperty(property) != null) {
        obstacles.add("sets " + property);
      }
    }
    if (loadedNativeLibrary) {
      obstacles.add(NATIVE_CODE);
    }
    return new Observation(
        loaded, List.copyOf(entered), List.copyOf(reflected), files.lookedUp(), obstacles);
  }

  void reflect(Class<?> type) {
    if (!isOfTheJdk(type) && list.reflected().contains(internalName(type))) {
      reflected.add(internalName(type));
    }
  }

  void loadLibrary(@Nullable Class<?> caller) {
    if (caller == null || !isOfTheJdk(caller)) {
      loadedNativeLibrary = true;
    }
  }

  private static boolean isOfTheJdk(Class<?> type) {
    return type.getModule().isNamed();
  }

  private static String internalName(Class<?> type) {
    return type.getName().replace('.', '/');
  }
}
