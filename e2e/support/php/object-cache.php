<?php
/** A persistent object cache on Redis. Like the usual drop-ins, it keeps what it has read for the rest of the request. */

final class Test_Redis_Cache {
	public int $site = 1;
	/** @var string[] */
	public array $global_groups = [];
	/** @var string[] */
	public array $local_groups = [];
	/** @var array<string, string> Serialized values by name. */
	public array $memory = [];
	public Redis $redis;

	public function __construct() {
		$this->redis = new Redis();
		$this->redis->connect(TEST_REDIS_SOCKET);
	}

	public function get(int|string $key, string $group, bool $force, mixed &$found): mixed {
		$name = $this->name($key, $group);
		$ask = $this->persists($group) && ($force || !isset($this->memory[$name]));
		$stored = $ask ? $this->redis->get($name) : $this->memory[$name] ?? false;
		$found = $stored !== false;
		if (!$found) {
			unset($this->memory[$name]);
			return false;
		}
		$this->memory[$name] = $stored;
		return unserialize($stored);
	}

	/** @param 'nx'|'xx'|null $condition Only if the key is absent, or only if it is present. */
	public function set(int|string $key, mixed $value, string $group, int $seconds, ?string $condition = null): bool {
		$name = $this->name($key, $group);
		$stored = serialize($value);
		$done = $this->persists($group)
			? $this->redis->set($name, $stored, array_filter([$condition, 'ex' => $seconds]))
			: $condition === null || isset($this->memory[$name]) === ($condition === 'xx');
		if ($done) {
			$this->memory[$name] = $stored;
		}
		return $done;
	}

	public function delete(int|string $key, string $group): bool {
		$name = $this->name($key, $group);
		$known = isset($this->memory[$name]);
		unset($this->memory[$name]);
		return $this->redis->del($name) > 0 || $known;
	}

	private function persists(string $group): bool {
		return !in_array($group, $this->local_groups, true);
	}

	private function name(int|string $key, string $group): string {
		return (in_array($group, $this->global_groups, true) ? 0 : $this->site) . ':' . ($group ?: 'default') . ":$key";
	}
}

function wp_cache_init(): void {
	$GLOBALS['wp_object_cache'] = new Test_Redis_Cache();
}

function wp_cache_get(mixed $key, string $group = '', bool $force = false, mixed &$found = null): mixed {
	return $GLOBALS['wp_object_cache']->get($key ?? '', $group, $force, $found);
}

function wp_cache_set(int|string $key, mixed $value, string $group = '', int $seconds = 0): bool {
	return $GLOBALS['wp_object_cache']->set($key, $value, $group, $seconds);
}

function wp_cache_add(int|string $key, mixed $value, string $group = '', int $seconds = 0): bool {
	return !wp_suspend_cache_addition() && $GLOBALS['wp_object_cache']->set($key, $value, $group, $seconds, 'nx');
}

function wp_cache_replace(int|string $key, mixed $value, string $group = '', int $seconds = 0): bool {
	return $GLOBALS['wp_object_cache']->set($key, $value, $group, $seconds, 'xx');
}

function wp_cache_delete(mixed $key, string $group = ''): bool {
	return $GLOBALS['wp_object_cache']->delete($key ?? '', $group);
}

function wp_cache_incr(int|string $key, int $offset = 1, string $group = ''): int|false {
	$value = max(0, (int) wp_cache_get($key, $group, true) + $offset);
	return wp_cache_replace($key, $value, $group) ? $value : false;
}

function wp_cache_decr(int|string $key, int $offset = 1, string $group = ''): int|false {
	return wp_cache_incr($key, -$offset, $group);
}

function wp_cache_flush(): bool {
	return wp_cache_flush_runtime() && $GLOBALS['wp_object_cache']->redis->flushAll();
}

function wp_cache_flush_runtime(): bool {
	$GLOBALS['wp_object_cache']->memory = [];
	return true;
}

function wp_cache_supports(string $feature): bool {
	return $feature === 'flush_runtime';
}

function wp_cache_switch_to_blog(int $site): void {
	$GLOBALS['wp_object_cache']->site = $site;
}

function wp_cache_add_global_groups(array|string $groups): void {
	array_push($GLOBALS['wp_object_cache']->global_groups, ...(array) $groups);
}

function wp_cache_add_non_persistent_groups(array|string $groups): void {
	array_push($GLOBALS['wp_object_cache']->local_groups, ...(array) $groups);
}

function wp_cache_close(): bool {
	return true;
}
