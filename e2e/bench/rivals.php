<?php
/** Must-use plugin of benchmark sites: what Site Plans is measured against. */

// A request can ask to be served as if Site Plans were deactivated.
if (isset($_SERVER['HTTP_X_WITHOUT_SITE_PLANS'])) {
	add_filter('option_active_plugins', fn(array $plugins): array => array_diff($plugins, ['site-plans/site-plans.php']));
}

if (isset($_SERVER['HTTP_X_COST_FILE'])) {
	register_shutdown_function(function (): void {
		$cost = [
			'queries' => get_num_queries(),
			'engineFiles' => count(preg_grep('~/generated/Engine/~', get_included_files())),
			'megabytes' => memory_get_peak_usage() / 2 ** 20,
		];
		file_put_contents(WP_CONTENT_DIR . '/cost.json', json_encode($cost));
	});
}

function bench_insert(array $page): int|WP_Error {
	$fields = ['post_name' => $page['slug'], 'post_title' => $page['title'], 'post_content' => $page['content']];
	return wp_insert_post(wp_slash($fields + ['post_type' => 'page', 'post_status' => 'publish']), true);
}

add_action('wp_abilities_api_init', function (): void {
	$shared = [
		'label' => 'Benchmark',
		'description' => 'A rival.',
		'category' => 'site',
		'input_schema' => ['type' => 'object'],
		'permission_callback' => fn(): bool => current_user_can('publish_pages'),
	];
	wp_register_ability('bench/nothing', $shared + ['execute_callback' => fn(): array => ['id' => 0]]);
	wp_register_ability('bench/insert', $shared + ['execute_callback' => fn(array $page): array => ['id' => bench_insert($page)]]);
});

add_action('rest_api_init', function (): void {
	$shared = ['methods' => 'POST', 'permission_callback' => fn(): bool => current_user_can('publish_pages')];

	// The least that an MCP tool call can cost: no session, no listing, no checks but the ability's own.
	register_rest_route('bench/v1', '/mcp', $shared + [
		'callback' => function (WP_REST_Request $request): array {
			$output = wp_get_ability($request['params']['name'])->execute($request['params']['arguments']);
			$content = [['type' => 'text', 'text' => wp_json_encode($output)]];
			return ['jsonrpc' => '2.0', 'id' => $request['id'], 'result' => ['content' => $content, 'structuredContent' => $output]];
		},
	]);

	register_rest_route('bench/v1', '/floor', $shared + [
		'callback' => fn(WP_REST_Request $request): array => array_map('bench_insert', $request['pages']),
	]);
});
