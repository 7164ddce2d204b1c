<?php

declare(strict_types=1);

namespace SitePlans\Runtime;

/**
 * An ability that checks its own input and rights, in engine/call.ts. WordPress's validator is loose, rewrites
 * values and words its own refusals, and an output that it refused would hide a write that is already done.
 */
final class DecodedAbility extends \WP_Ability {
	/** @param mixed $input */
	public function validate_input($input = null): bool {
		return true;
	}

	/** @param mixed $input */
	protected function sanitize_input($input): mixed {
		return $input;
	}

	/** @param mixed $output */
	protected function validate_output($output): bool {
		return true;
	}
}
