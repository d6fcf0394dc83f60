package io.github.benchsuite.internal.agent.watch;

import java.io.File;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.lang.invoke.MethodHandles;
import java.nio.file.Path;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Hooks the JDK's methods through which code can use a change without calling it. Several are not
 * public. If a JDK lacks one, that is an obstacle, and so no row is skipped there.
 */
final class JdkHooks implements ClassFileTransformer {
  private static final String OF_CLASS = "(Ljava/lang/Class;)V";
  private static final String OF_JAR = "(Ljava/util/zip/ZipFile;)V";

  /** What a {@code Lookup} can find in a class. */
  private static final List<String> MEMBERS =
      List.of(
          "Static",
          "Virtual",
          "Special",
          "Constructor",
          "Getter",
          "Setter",
          "VarHandle",
          "StaticGetter",
          "StaticSetter",
          "StaticVarHandle");

  /** A call that some methods of one class make as they are entered. */
  private static final class Hook {
    final Class<?> owner;
    final String prefix;
    final String name;
    final String descriptor;
    final int firstSlot;
    boolean installed;

    /**
     * Declares a hook.
     *
     * @param prefix how the name and descriptor of those methods begin. It must cover each
     *     parameter that the hook gets, since a JVM need not verify its own classes.
     * @param firstSlot the local variable from which on the hook gets its arguments, where 0 is
     *     {@code this}
     */
    Hook(Class<?> owner, String prefix, String name, String descriptor, int firstSlot) {
      this.owner = owner;
      this.prefix = prefix;
      this.name = name;
      this.descriptor = descriptor;
      this.firstSlot = firstSlot;
    }
  }

  private final List<Hook> hooks = new ArrayList<>();

  /**
   * Each class that is rewritten adds to the start of every fork, so only those that matter are.
   */
  JdkHooks(Watchlist list) {
    // Every access to a file passes one of these two, just before its system call.
    hooks.add(new Hook(File.class, "isInvalid(", "file", "(Ljava/io/File;)V", 0));
    hooks.add(
        new Hook(
            Path.of("").getClass(),
            File.separatorChar == '/' ? "getByteArrayForSysCalls(" : "getPathForWin32Calls(",
            "path",
            "(Ljava/nio/file/Path;)V",
            0));
    hooks.add(
        new Hook(
            ZipFile.class,
            "getEntry(Ljava/lang/String;",
            "zipEntry",
            "(Ljava/util/zip/ZipFile;Ljava/lang/String;)V",
            0));
    for (String listing :
        List.of("entries(", "stream(", "jarEntries(", "jarStream(", "entryName")) {
      hooks.add(new Hook(ZipFile.class, listing, "zipListing", OF_JAR, 0));
    }
    for (String load : List.of("load0(Ljava/lang/Class;", "loadLibrary0(Ljava/lang/Class;")) {
      hooks.add(new Hook(Runtime.class, load, "nativeLibrary", OF_CLASS, 1));
    }
    if (list.files().contains(JarFile.MANIFEST_NAME)) {
      hooks.add(new Hook(JarFile.class, "getManifest(", "manifest", "()V", 0));
      hooks.add(new Hook(Package.class, "getImplementation", "manifest", "()V", 0));
      hooks.add(new Hook(Package.class, "getSpecification", "manifest", "()V", 0));
    }
    if (!list.reflected().isEmpty()) {
      hooks.add(new Hook(Class.class, "privateGetDeclared", "reflected", OF_CLASS, 0));
      for (String member : MEMBERS) {
        String find = "find".concat(member).concat("(Ljava/lang/Class;");
        hooks.add(new Hook(MethodHandles.Lookup.class, find, "reflected", OF_CLASS, 1));
      }
    }
  }

  void install(Instrumentation jvm) throws UnmodifiableClassException {
    Set<Class<?>> owners = new HashSet<>();
    for (Hook hook : hooks) {
      owners.add(hook.owner);
    }
    jvm.addTransformer(this, true);
    jvm.retransformClasses(owners.toArray(new Class<?>[0]));
    jvm.removeTransformer(this);
  }

  /** The hooks that found no method in this JDK. */
  List<String> obstacles() {
    List<String> obstacles = new ArrayList<>();
    for (Hook hook : hooks) {
      if (!hook.installed) {
        obstacles.add("runs on a JDK whose " + hook.owner.getName() + " cannot be instrumented");
      }
    }
    return obstacles;
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String className,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (redefined == null) {
      return null;
    }
    List<Hook> placed = new ArrayList<>();
    ClassReader reader = new ClassReader(bytes);
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
            for (Hook hook : hooks) {
              if (hook.owner == redefined
                  && (access & (Opcodes.ACC_STATIC | Opcodes.ACC_NATIVE)) == 0
                  && name.concat(descriptor).startsWith(hook.prefix)) {
                placed.add(hook);
                return calling(hook, next);
              }
            }
            return next;
          }
        },
        0);
    byte[] hooked = writer.toByteArray();
    for (Hook hook : placed) {
      hook.installed = true;
    }
    return hooked;
  }

  private static MethodVisitor calling(Hook hook, MethodVisitor next) {
    return new EntryHook(next, hook.name, hook.descriptor) {
      @Override
      void pushArguments() {
        for (int i = 0; i < Type.getArgumentCount(hook.descriptor); i++) {
          visitVarInsn(Opcodes.ALOAD, hook.firstSlot + i);
        }
      }
    };
  }
}
