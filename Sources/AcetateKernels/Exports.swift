@_exported import AcetateKernelTypes
