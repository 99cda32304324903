/// `Mirror(reflecting:)`, for the module that hides it behind an initialiser of its own.
package func standardMirror(of subject: Any) -> Mirror { Mirror(reflecting: subject) }
