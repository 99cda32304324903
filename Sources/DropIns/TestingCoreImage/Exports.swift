// The toolchain loads a module of this name into any file that imports both Testing and CoreImage, and has none on Linux.
#if canImport(Testing)
@_exported import Testing
#endif
