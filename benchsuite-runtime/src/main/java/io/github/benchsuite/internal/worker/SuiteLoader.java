package io.github.benchsuite.internal.worker;

import static java.util.Objects.requireNonNullElse;

import io.github.benchsuite.Bencher;
import io.github.benchsuite.Suite;
import io.github.benchsuite.internal.wire.Reply;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Turns class names into registered suites. */
final class SuiteLoader {
  private SuiteLoader() {}

  /** Finds the suites among classes. None of their code runs. */
  static Reply.Classified classify(List<String> classNames) {
    List<Reply.Candidate> candidates = new ArrayList<>();
    for (String name : classNames) {
      try {
        Class<?> type = load(name);
        boolean suite = Suite.class.isAssignableFrom(type);
        if ((suite || Bencher.class.isAssignableFrom(type))
            && !Modifier.isAbstract(type.getModifiers())) {
          Reply.Role role = suite ? Reply.Role.SUITE : Reply.Role.BENCHER;
          candidates.add(new Reply.Candidate(name, role, isConstructible(type)));
        }
      } catch (ClassNotFoundException | LinkageError | SecurityException e) {
        candidates.add(new Reply.Candidate(name, Reply.Role.UNLOADABLE, false));
      }
    }
    return new Reply.Classified(candidates);
  }

  /** Makes an instance of a suite or bencher, and has it register. */
  static Registry register(String className) throws Throwable {
    Class<?> type = load(className);
    if (!isConstructible(type)) {
      throw new IllegalStateException(className + " needs a constructor without parameters.");
    }
    Object instance;
    try {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      instance = constructor.newInstance();
    } catch (InvocationTargetException e) {
      throw requireNonNullElse(e.getCause(), e);
    }
    Registry registry = new Registry();
    if (instance instanceof Suite suite) {
      suite.register(registry);
    }
    if (instance instanceof Bencher bencher
        && !registry.listing().bencherClasses().contains(className)) {
      registry.add(bencher);
    }
    return registry;
  }

  private static Class<?> load(String className) throws ClassNotFoundException {
    return Class.forName(className, false, ClassLoader.getSystemClassLoader());
  }

  private static boolean isConstructible(Class<?> type) {
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (constructor.getParameterCount() == 0) {
        return true;
      }
    }
    return false;
  }
}
