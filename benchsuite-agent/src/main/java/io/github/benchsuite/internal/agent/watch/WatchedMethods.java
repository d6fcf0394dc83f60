package io.github.benchsuite.internal.agent.watch;

import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Makes each watched method report that it is entered. */
final class WatchedMethods implements ClassFileTransformer {
  private final Set<String> methods;
  private final Set<String> owners = new HashSet<>();
  private final Set<String> rewritten = ConcurrentHashMap.newKeySet();

  WatchedMethods(Set<String> methods) {
    this.methods = methods;
    for (String method : methods) {
      owners.add(Watchlist.ownerOf(method));
    }
  }

  /** Whether a class that is loaded has watched methods, and runs them without reporting it. */
  boolean missed(String className) {
    return owners.contains(className) && !rewritten.contains(className);
  }

  /**
   * Another loader can get a changed class only by reading its file, which counts as a use already.
   * If this throws, the JVM loads the class as it is.
   */
  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (name == null || !owners.contains(name) || loader != ClassLoader.getSystemClassLoader()) {
      return null;
    }
    ClassReader reader = new ClassReader(bytes);
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(new Reporting(name, writer), 0);
    byte[] reporting = writer.toByteArray();
    rewritten.add(name);
    return reporting;
  }

  private final class Reporting extends ClassVisitor {
    private final String owner;
    private boolean hasInitializer;

    Reporting(String owner, ClassVisitor next) {
      super(Opcodes.ASM9, next);
      this.owner = owner;
    }

    @Override
    public MethodVisitor visitMethod(
        int access,
        String name,
        String descriptor,
        @Nullable String signature,
        String @Nullable [] exceptions) {
      hasInitializer |= name.equals("<clinit>");
      MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
      String key = Watchlist.key(owner, name.concat(descriptor));
      if (!methods.contains(key)) {
        return next;
      }
      return new EntryHook(next, "entered", "(Ljava/lang/String;)V") {
        @Override
        void pushArguments() {
          visitLdcInsn(key);
        }
      };
    }

    @Override
    public void visitEnd() {
      if (!hasInitializer && methods.contains(Watchlist.key(owner, Watchlist.INITIALIZER))) {
        MethodVisitor added = visitMethod(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null);
        added.visitCode();
        added.visitInsn(Opcodes.RETURN);
        added.visitMaxs(0, 0);
        added.visitEnd();
      }
      super.visitEnd();
    }
  }
}
