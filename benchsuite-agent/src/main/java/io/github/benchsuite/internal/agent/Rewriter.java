package io.github.benchsuite.internal.agent;

import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Rewrites each class but benchsuite's own, and remembers those that it could not. */
final class Rewriter implements ClassFileTransformer {
  private final Queue<String> failures = new ConcurrentLinkedQueue<>();

  /** Each class that does not count its work, with the reason. */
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
    Tally tally = Count.currentTally();
    boolean counting = tally != null && !tally.paused;
    if (tally != null) {
      tally.paused = true;
    }
    try {
      return name != null && name.startsWith("io/github/benchsuite/internal/")
          ? null
          : rewrite(bytes);
    } catch (RuntimeException | LinkageError | StackOverflowError e) {
      failures.add(String.valueOf(name).replace('/', '.').concat(reasonOf(e)));
      return null;
    } finally {
      if (tally != null) {
        tally.paused = !counting;
      }
    }
  }

  private static String reasonOf(Throwable e) {
    return e instanceof MethodTooLargeException
        ? " (a method is too large)"
        : " (".concat(e.toString()).concat(")");
  }

  static byte[] rewrite(byte[] bytes) {
    ClassReader reader = new ClassReader(bytes);
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            return new CountingMethod(
                reader.getClassName(),
                super.visitMethod(access, name, descriptor, signature, exceptions));
          }
        },
        0);
    return writer.toByteArray();
  }
}
