package io.github.benchsuite.internal.agent;

import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;

/** Rewrites each class but benchsuite's own, and remembers those whose work cannot be counted. */
final class Rewriter implements ClassFileTransformer {
  private static final ClassLoader PLATFORM = ClassLoader.getPlatformClassLoader();

  private final Queue<String> failures = new ConcurrentLinkedQueue<>();

  /** Each class that does not count all its work, with the reason. */
  List<String> failures() {
    return failures.stream().distinct().sorted().toList();
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    ThreadCount counted = Count.ofCurrentThread();
    if (counted != null) {
      counted.active = null;
    }
    try {
      return name != null && name.startsWith("io/github/benchsuite/internal/")
          ? null
          : rewrite(bytes, loader == null || loader == PLATFORM);
    } catch (RuntimeException | LinkageError | StackOverflowError e) {
      remember(String.valueOf(name), e.toString());
      return null;
    } finally {
      if (counted != null) {
        counted.active = counted.thread;
      }
    }
  }

  /** A method that outgrows the JVM's limit is left out, so that the rest of its class counts. */
  byte[] rewrite(byte[] bytes, boolean ofTheJdk) {
    ClassReader reader = new ClassReader(bytes);
    Set<String> tooLarge = new HashSet<>();
    while (true) {
      ClassWriter writer = new ClassWriter(reader, 0);
      CountingClass counting = new CountingClass(reader.getClassName(), ofTheJdk, tooLarge, writer);
      reader.accept(counting, 0);
      try {
        byte[] rewritten = writer.toByteArray();
        if (counting.hasNativeMethod() && !ofTheJdk) {
          remember(reader.getClassName(), "it has native methods");
        }
        return rewritten;
      } catch (MethodTooLargeException e) {
        if (!tooLarge.add(e.getMethodName().concat(e.getDescriptor()))) {
          throw e;
        }
      }
    }
  }

  private void remember(String className, String reason) {
    failures.add(className.replace('/', '.').concat(" (").concat(reason).concat(")"));
  }
}
