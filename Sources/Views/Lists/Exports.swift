@_exported import AcetateViews
